/** Where a look is worn. A player wears one in each, but has all of her emotes at hand. */
export const LOOK_SLOTS = [
  'frame',
  'cardBack',
  'cloth',
  'cue',
  'board',
  'pieces',
  'paint',
  'trail',
  'emote',
] as const;

export type LookSlot = (typeof LOOK_SLOTS)[number];

/** The ids of the looks that a player has on. */
export type Outfit = Partial<Record<LookSlot, string>>;

export const MAX_LOOK_PRICE = 100_000;

export function lookPath(id: string): string {
  return `/looks/${id}.svg`;
}
