/** The two values of a square. */
export const SUN = 0;
export const MOON = 1;
