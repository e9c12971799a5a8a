/** The endless voyage. Each wave is quicker than the last, and at first each brings something new. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

export const PLANETS = ['pebble', 'marina', 'dune', 'frost', 'cinder', 'prism'] as const;

export type Planet = (typeof PLANETS)[number];
export const PLANET_NAMES: Record<Planet, string> = {
  pebble: t('Pebble', { context: 'a planet’s name' }),
  marina: t('Marina', { context: 'a planet’s name' }),
  dune: t('Dune', { context: 'a planet’s name' }),
  frost: t('Frost', { context: 'a planet’s name' }),
  cinder: t('Cinder', { context: 'a planet’s name' }),
  prism: t('Prism', { context: 'a planet’s name' }),
};

export type Trick = 'rainbow' | 'spiral' | 'splitter' | 'icy' | 'trickster';

export interface Wave {
  planet: Planet;
  news: string;
  lesson?: string;
  segments: number;
  /** The last segment is a gap, through which the planet eats rocks. */
  gap: boolean;
  /** Comets come from every side, not only from above. */
  allRound: boolean;
  /** Every other comet is one of these. */
  tricks: readonly Trick[];
  /** A raider fires the comets, and each one caught flies back at it. */
  raider?: { rank: number; health: number };
}

function wave(planet: Planet, news: string, segments: number, more: Partial<Wave> = {}): Wave {
  return { planet, news, segments, gap: false, allRound: true, tricks: [], ...more };
}

const EVERY_TRICK: Trick[] = ['rainbow', 'spiral', 'splitter', 'icy', 'trickster'];
const WAVES: readonly Wave[] = [
  wave('pebble', t('Match the colour'), 3, { allRound: false }),
  wave('pebble', t('A fourth colour'), 4, {
    allRound: false,
    lesson: t('Catch a comet to win the gift it tows'),
  }),
  wave('marina', t('From every side'), 4, {
    tricks: ['rainbow'],
    lesson: t('Any colour catches a rainbow'),
  }),
  wave('marina', t('Whirlpool'), 4, {
    tricks: ['spiral'],
    lesson: t('The marker shows where each one lands'),
  }),
  wave('marina', t('Captain Blip'), 4, {
    raider: { rank: 0, health: 8 },
    lesson: t('Every catch flies back at the raider'),
  }),
  wave('dune', t('Rock snacks'), 4, {
    gap: true,
    lesson: t('Feed rocks to the planet through the gap'),
  }),
  wave('dune', t('Splitters'), 4, {
    gap: true,
    tricks: ['splitter'],
    lesson: t('Two-tone comets split in two'),
  }),
  wave('frost', t('Hailstones'), 4, {
    tricks: ['icy'],
    lesson: t('Ice bounces back in a new colour'),
  }),
  wave('frost', t('A fifth colour'), 5, { tricks: ['icy', 'rainbow'] }),
  wave('frost', t('Baron Brrr'), 5, {
    tricks: ['icy', 'splitter'],
    raider: { rank: 1, health: 12 },
  }),
  wave('cinder', t('Tricksters'), 5, {
    tricks: ['trickster'],
    lesson: t('A dotted halo changes colour halfway'),
  }),
  wave('cinder', t('Meteor shower'), 5, { gap: true, tricks: ['trickster', 'spiral', 'splitter'] }),
  wave('prism', t('A sixth colour'), 6, { tricks: ['rainbow', 'spiral'] }),
  wave('prism', t('Star storm'), 6, { gap: true, tricks: EVERY_TRICK }),
  wave('prism', t('Queen Quasar'), 6, {
    tricks: ['trickster', 'splitter', 'icy'],
    raider: { rank: 2, health: 16 },
  }),
];

export const WAVES_A_TOUR = WAVES.length;

/** Later tours visit the same planets, with a full ring and every trick. */
export function waveAt(index: number): Wave {
  const first = at(WAVES, index % WAVES_A_TOUR);
  if (index < WAVES_A_TOUR) return first;
  const news = first.raider ? first.news : t('Faster!');
  return { ...first, news, lesson: undefined, segments: 6, allRound: true, tricks: EVERY_TRICK };
}

/** The voyage goes round, so the stop before the first is the last. */
export function planetAt(stop: number): Planet {
  return at(PLANETS, (stop + PLANETS.length) % PLANETS.length);
}

export function flightTicksAt(index: number): number {
  return Math.max(70, 170 - 5 * index);
}

export function ticksApartAt(index: number): number {
  return Math.max(14, 96 - 4 * index);
}
