import { proxy, wrap, type Remote } from 'comlink';

/** Tells how far a task has come, from 0 to 1. */
export type Report = (fraction: number) => void;

/** What a worker gives to comlink's `expose`. Inputs and outputs are plain data. */
export type Tasks = Record<string, (input: never, report: Report) => unknown>;

type AnyTasks = Record<string, (input: unknown, report: Report) => unknown>;

/**
 * Runs tasks off the window's thread, in one worker that keeps its tables between them. Every
 * question ends: it is answered, or it rejects because the worker failed or was stopped.
 */
export class Thinker<Own extends Tasks> {
  #running: { worker: Worker; tasks: Remote<AnyTasks> } | undefined;
  #waiting: ((error: Error) => void)[] = [];

  /** The bundler must see `new Worker(new URL(…))` whole, so the caller writes it. */
  constructor(private readonly spawn: () => Worker) {}

  ask<Name extends keyof Own & string>(
    name: Name,
    input: Parameters<Own[Name]>[0],
    report: Report = () => undefined,
  ): Promise<ReturnType<Own[Name]>> {
    const { tasks } = (this.#running ??= this.#start());
    return new Promise((resolve, reject) => {
      this.#waiting.push(reject);
      // Reactive state is made of proxies, which cannot be sent to a worker.
      const answer = tasks[name]?.($state.snapshot<unknown>(input), proxy(report));
      void (answer as Promise<ReturnType<Own[Name]>>)
        .then(resolve, reject)
        .finally(() => (this.#waiting = this.#waiting.filter((one) => one !== reject)));
    });
  }

  /** Ends the worker, even in the midst of a search, and frees its tables. See `isCancelled`. */
  stop(cause: Error = new DOMException('The task was cancelled.', 'AbortError')): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#waiting.splice(0)) reject(cause);
  }

  #start(): { worker: Worker; tasks: Remote<AnyTasks> } {
    const worker = this.spawn();
    worker.addEventListener('error', (event: Event) => {
      event.preventDefault();
      this.stop(new Error(event instanceof ErrorEvent ? event.message : 'A worker did not start.'));
    });
    return { worker, tasks: wrap<AnyTasks>(worker) };
  }
}
