import type { GenericSchema } from 'valibot';

export interface Handler<Input, Output> {
  /** What the payload must pass before `run` sees it. */
  readonly input: GenericSchema<unknown, Input>;
  run(input: Input, caller: Electron.BrowserWindow): Output | Promise<Output>;
}

/** One handler for each channel of a part of the contract. */
export type Handlers<Part> = {
  readonly [Name in keyof Part]: Part[Name] extends { input: infer Input; output: infer Output }
    ? Handler<Input, Output>
    : never;
};
