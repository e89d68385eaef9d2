export type CoachRequests = Record<never, never>;
