export type ArenaRequests = Record<never, never>;
