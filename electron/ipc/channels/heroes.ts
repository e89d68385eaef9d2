export type HeroesRequests = Record<never, never>;

export type HeroesEvents = Record<never, never>;
