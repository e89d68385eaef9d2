/** Every request travels on one Electron channel, and every event on another. */
export const REQUEST_PIPE = 'hero-arena:request';
export const EVENT_PIPE = 'hero-arena:event';
