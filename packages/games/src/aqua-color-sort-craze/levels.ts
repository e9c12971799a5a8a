import { at } from '@playloft/engine/rules';

export interface Level {
  name: string;
  colors: number;
  /** Measures in a full tube, and tubes that start empty. */
  height: number;
  spares: number;
  /** Only the top of each tube shows until it is poured off. */
  murky?: true;
  /** One spare is a thimble that holds a single measure. */
  thimble?: true;
  tip?: string;
}

function level(name: string, colors: number, twist: Partial<Level> = {}): Level {
  return { name, colors, height: 4, spares: 2, ...twist };
}

export const LEVELS: readonly Level[] = [
  level('First Drop', 2, { spares: 1 }),
  level('Three’s Company', 3),
  level('Rock Pool', 4),
  level('Low Tide', 5),
  level('Tight Squeeze', 3, { spares: 1, tip: 'Only one spare tube' }),
  level('Coral Shelf', 6),
  level('Murky Water', 4, { murky: true, tip: 'Pour to see what lies below' }),
  level('Kelp Forest', 7),
  level('Tall Order', 4, { height: 5, tip: 'Taller tubes hold five' }),
  level('Squid Ink', 6, { murky: true }),
  level('Thimble', 4, { spares: 1, thimble: true, tip: 'The little tube holds just one' }),
  level('Lagoon', 8),
  level('Deep Dive', 6, { height: 5 }),
  level('Hermit’s Home', 6, { spares: 1, thimble: true }),
  level('Fog Bank', 7, { murky: true }),
  level('Reef Rainbow', 9),
  level('The Narrows', 5, { spares: 1 }),
  level('Trench', 6, { height: 6 }),
  level('Night Swim', 6, { height: 5, murky: true }),
  level('Spring Tide', 10),
  level('Bottleneck', 8, { spares: 1, thimble: true }),
  level('Whirlpool', 9, { height: 5 }),
  level('Abyss', 9, { murky: true }),
  level('The Whole Ocean', 10, { height: 5 }),
];

export function levelOf({ level: number }: { level: number }): Level {
  return at(LEVELS, number - 1);
}
