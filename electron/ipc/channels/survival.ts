export type SurvivalRequests = Record<never, never>;

export type SurvivalEvents = Record<never, never>;
