// Loaded into the main process of the app under test. It answers the benchmark with no debugger
// attached, which would slow the launch, add memory and keep a minimized page awake.
const { readFileSync } = require('node:fs');

const windowOf = (history) =>
  require('electron')
    .BrowserWindow.getAllWindows()
    .find(({ webContents }) => webContents.getURL().endsWith('/history.html') === history);

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Shared pages count once in all: Linux splits them among their users. */
function memoryOf({ pid, memory }) {
  if (process.platform !== 'linux') return memory.workingSetSize;
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]);
}

let longestBlock = 0;

/** The longest that a timer had to wait, from when the first page is there to ask for anything. */
function timeBlocks() {
  let last;
  const tick = () => {
    const now = performance.now();
    longestBlock = Math.max(longestBlock, now - (last ?? now));
    last = now;
  };
  require('electron').app.once('web-contents-created', (_, contents) => {
    contents.once('dom-ready', () => setInterval(tick, 1));
  });
}

// Electron's module is not there yet.
if (process.argv.includes('--time-blocks')) setImmediate(timeBlocks);

const REQUESTS = {
  longestBlock: () => longestBlock || Promise.reject(new Error('Blocks were not timed.')),
  saveAs(filePath) {
    require('electron').dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  },
  version: () => process.versions.electron,
  async page(history, script) {
    while (!windowOf(history)?.webContents.getURL()) await pause(5);
    return windowOf(history).webContents.mainFrame.executeJavaScript(script, true);
  },
  press(history, keyCode) {
    for (const type of ['keyDown', 'char', 'keyUp']) {
      windowOf(history).webContents.sendInputEvent({ type, keyCode });
    }
  },
  openHistory() {
    const items = require('electron').Menu.getApplicationMenu().items;
    const started = Date.now();
    items
      .flatMap(({ submenu }) => submenu.items)
      .find(({ label }) => label === 'History')
      .click();
    return started;
  },
  /** Only a window manager can minimize. Where there is none, hiding does the same to the page. */
  async minimize() {
    windowOf(false).minimize();
    await pause(500);
    if (!windowOf(false).isMinimized()) windowOf(false).hide();
  },
  usage() {
    const processes = require('electron').app.getAppMetrics();
    const sum = (measure) => processes.reduce((total, one) => total + measure(one), 0);
    return {
      megabytes: sum(memoryOf) / 1024,
      cpuSeconds: sum(({ cpu }) => cpu.cumulativeCPUUsage),
    };
  },
};

/** Has the first window run a script as soon as it has a document. */
function runAtStart(script) {
  const [window] = require('electron').BrowserWindow.getAllWindows();
  if (!window) return void setTimeout(runAtStart, 10, script);
  const { webContents } = window;
  const run = () => void webContents.mainFrame.executeJavaScript(script);
  if (webContents.getURL()) run();
  else webContents.once('dom-ready', run);
}

// With a timer, since Electron's own module is not there until the app's code runs.
if (process.env.BENCH_AT_START) setTimeout(runAtStart, 10, process.env.BENCH_AT_START);

process.on('message', async ({ request, args }) => {
  try {
    process.send({ value: await REQUESTS[request](...args) });
  } catch (error) {
    process.send({ error: String(error?.message ?? error) });
  }
});
