/** The exit statuses. */
export const EXIT = { done: 0, fault: 1, badInput: 2 } as const;
