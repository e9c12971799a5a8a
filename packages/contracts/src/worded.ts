/** Marks the text in an answer that a player reads, which the server puts into her language. */
import * as z from 'zod';

/** A game's name and a tag's title may be spelt like other words, and translated otherwise. */
export type Sense = 'game' | 'tag' | 'text';

export const WORDED = z.registry<{ sense: Sense }>();

export function worded(field = z.string(), sense: Sense = 'text'): z.ZodString {
  WORDED.add(field, { sense });
  return field;
}

export const gameName = worded(z.string(), 'game');
