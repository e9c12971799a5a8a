/** What a real attempt earns. */
export const COINS_PER_RUN = 10;
