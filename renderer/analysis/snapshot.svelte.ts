/** A plain copy. Reactive state is made of proxies, which cannot be sent to a worker. */
export function snapshot(value: unknown): unknown {
  return $state.snapshot(value);
}
