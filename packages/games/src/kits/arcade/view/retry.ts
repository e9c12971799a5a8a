/** With the half second for which the result sheet ignores stray taps, a retry takes under a second. */
export const LOSS_HOLD_MS = 450;
