// Requests, answers and events each travel on one Electron channel. `invoke` is not used, since its
// answer takes another way than `send`, and can overtake an event that was sent before it.
export const REQUEST_PIPE = 'hero-arena:request';
export const ANSWER_PIPE = 'hero-arena:answer';
export const EVENT_PIPE = 'hero-arena:event';
