/** The parts from which a game declares its moves. Each is bounded, since strangers send them. */
import * as z from 'zod/mini';

export { boolean as flag, enum as oneOf, literal, strictObject as fields, union } from 'zod/mini';
export type { infer as MoveOf } from 'zod/mini';

/** An integer from min to max, both included. */
export function int(min: number, max: number): z.ZodMiniNumberFormat {
  return z.int().check(z.minimum(min), z.maximum(max));
}

export function list<Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(most));
}
