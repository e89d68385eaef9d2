import * as fs from 'node:fs';
import type { Disk } from '../storage/disk.ts';

export interface Fault {
  /** Which call goes wrong, counted from 0. */
  readonly step: number;
  /** "short", "kill", or the code of an error. A write that is short or killed gets half in. */
  readonly kind: string;
}

/** The real disk, but for one call. `calls` grows with the name of each. */
export function faultyDisk(fault?: Fault): { disk: Disk; calls: string[] } {
  const calls: string[] = [];

  function watch<Call extends (...args: never[]) => unknown>(name: string, real: Call): Call {
    return ((...args: Parameters<Call>) => {
      if (calls.push(name) - 1 !== fault?.step) return real(...args);
      if (name === 'close') real(...args);
      if (fault.kind !== 'short' && fault.kind !== 'kill') {
        throw Object.assign(new Error(fault.kind), { code: fault.kind });
      }
      const [file, bytes] = args as unknown as [number, Uint8Array];
      const written =
        name === 'write' ? fs.writeSync(file, bytes.subarray(0, bytes.length / 2)) : 0;
      if (fault.kind === 'kill') process.kill(process.pid, 'SIGKILL');
      return written;
    }) as Call;
  }

  const disk = {
    mkdirSync: watch('mkdir', fs.mkdirSync),
    openSync: watch('open', fs.openSync),
    writeSync: watch('write', fs.writeSync),
    fsyncSync: watch('fsync', fs.fsyncSync),
    closeSync: watch('close', fs.closeSync),
    renameSync: watch('rename', fs.renameSync),
  };
  return { disk, calls };
}
