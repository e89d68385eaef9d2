export type HistoryRequests = Record<never, never>;

export type HistoryEvents = Record<never, never>;
