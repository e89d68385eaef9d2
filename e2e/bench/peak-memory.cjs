// Loaded into a console command. As that ends, it sends the most memory that it held, in kilobytes.
const { readFileSync, writeSync } = require('node:fs');

/** On Linux, `maxRSS` starts from the size of the process that started this one. */
function peak() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return /^VmHWM:\s+(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))[1];
}

process.on('exit', () => writeSync(process.stderr.fd, `\n${peak()}`));
