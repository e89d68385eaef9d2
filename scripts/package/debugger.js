/**
 * A release build has no Node inspector, so tests drive it through Chromium's.
 * @param {import('node:child_process').ChildProcess} game Started with `--remote-debugging-port=0`.
 * @returns {Promise<string>}
 */
export function debuggerAddress(game) {
  let output = '';
  return new Promise((resolve, reject) => {
    // xvfb-run may join the two streams.
    for (const stream of [game.stdout, game.stderr]) {
      stream?.on('data', (text) => {
        output += String(text);
        const address = /DevTools listening on (\S+)\s/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
    game.on('close', () => reject(new Error(`The game did not open:\n${output}`)));
  });
}
