/** Of a code, with whatever was pasted around it. Also the bytes of a file that holds one. */
export const MAX_CODE_LENGTH = 1_000_000;
export const MAX_UNPACKED_BYTES = 2_000_000;
/** A game that never ends has no limit of its own, and each of its actions is a whole fight. */
export const MAX_ENDLESS_ACTIONS = 200;
