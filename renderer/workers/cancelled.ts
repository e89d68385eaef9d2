/** Whether a question to a worker ended because the worker was stopped. */
export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
