export type DuelRequests = Record<never, never>;

export type DuelEvents = Record<never, never>;
