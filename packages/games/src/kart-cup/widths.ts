/** From the centre line to the kerb, and to the fence beyond the verge. */
export const KERB = 8;
export const FENCE = 11.5;
