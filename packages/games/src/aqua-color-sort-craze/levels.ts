import { at } from '@playloft/engine/rules';
import { t } from './messages';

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
  level(t('First Drop'), 2, { spares: 1 }),
  level(t('Three’s Company'), 3),
  level(t('Rock Pool'), 4),
  level(t('Low Tide'), 5),
  level(t('Tight Squeeze'), 3, { spares: 1, tip: t('Only one spare tube') }),
  level(t('Coral Shelf'), 6),
  level(t('Murky Water'), 4, { murky: true, tip: t('Pour to see what lies below') }),
  level(t('Kelp Forest'), 7),
  level(t('Tall Order'), 4, { height: 5, tip: t('Taller tubes hold five') }),
  level(t('Squid Ink'), 6, { murky: true }),
  level(t('Thimble'), 4, { spares: 1, thimble: true, tip: t('The little tube holds just one') }),
  level(t('Lagoon'), 8),
  level(t('Deep Dive'), 6, { height: 5 }),
  level(t('Hermit’s Home'), 6, { spares: 1, thimble: true }),
  level(t('Fog Bank'), 7, { murky: true }),
  level(t('Reef Rainbow'), 9),
  level(t('The Narrows'), 5, { spares: 1 }),
  level(t('Trench'), 6, { height: 6 }),
  level(t('Night Swim'), 6, { height: 5, murky: true }),
  level(t('Spring Tide'), 10),
  level(t('Bottleneck'), 8, { spares: 1, thimble: true }),
  level(t('Whirlpool'), 9, { height: 5 }),
  level(t('Abyss'), 9, { murky: true }),
  level(t('The Whole Ocean'), 10, { height: 5 }),
];

export function levelOf({ level: number }: { level: number }): Level {
  return at(LEVELS, number - 1);
}

export const ENDLESS = LEVELS.length + 1;
const CLEAR_LEVELS = LEVELS.flatMap(({ murky }, index) => (murky ? [] : index + 1)).slice(1);

/** The endless level deals the clear ones in turn, and then stays at the last. */
export function levelOfRack(racks: number): number {
  return CLEAR_LEVELS[racks] ?? LEVELS.length;
}
