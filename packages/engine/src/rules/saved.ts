/** The parts from which a game declares the shape of its world. */
import * as z from 'zod/mini';

export { fields, flag, int, list, oneOf } from './moves';
export { minLength } from 'zod/mini';
export type { infer as StateOf } from 'zod/mini';

/** A finite number that is not below zero. */
export function amount(): z.ZodMiniNumber {
  return z.number().check(z.minimum(0));
}
