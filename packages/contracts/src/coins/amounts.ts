/** What a finished run with a score above zero earns. */
export const COINS_PER_RUN = 10;
