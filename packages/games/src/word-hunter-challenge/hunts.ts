/** The twenty-four hunts. Each new idea gets a hunt of its own before it is mixed with the others. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

export interface Hunt {
  name: string;
  side: number;
  seconds: number;
  /** Points for the first star. The other two take half as much again, and twice as much. */
  goal: number;
  /** Tiles that double a word, tiles that add time, and boulders that block the way. */
  gold: number;
  clocks: number;
  boulders: number;
  shortest: number;
  tip?: string;
}

const MEADOW = { side: 4, seconds: 90, gold: 0, clocks: 0, boulders: 0, shortest: 3 };
const FOREST = { ...MEADOW, side: 5, gold: 2, clocks: 1 };

export const HUNTS: readonly Hunt[] = [
  { ...MEADOW, name: t('First Tracks'), goal: 400, seconds: 60 },
  {
    ...MEADOW,
    name: t('Clover Field'),
    goal: 700,
    seconds: 75,
    tip: t('Longer words are worth far more'),
  },
  { ...MEADOW, name: t('Acorn Lane'), goal: 1000 },
  { ...MEADOW, name: t('Gold Rush'), goal: 1500, gold: 1, tip: t('A gold tile doubles the word') },
  { ...MEADOW, name: t('Honey Hollow'), goal: 2000, gold: 2 },
  {
    ...MEADOW,
    name: t('Tick Tock'),
    goal: 1200,
    seconds: 45,
    clocks: 3,
    tip: t('A clock tile adds ten seconds, once'),
  },
  { ...MEADOW, name: t('Morning Dew'), goal: 2000, seconds: 60, gold: 1, clocks: 2 },
  { ...FOREST, name: t('The Big Wood'), goal: 2400, tip: t('A bigger grid hides longer words') },
  { ...FOREST, name: t('Fern Gully'), goal: 2800 },
  { ...FOREST, name: t('Rock Fall'), goal: 2400, boulders: 3, tip: t('Trace round the boulders') },
  { ...FOREST, name: t('Stepping Stones'), goal: 2800, boulders: 5 },
  { ...MEADOW, name: t('Hare’s Dash'), goal: 1400, seconds: 30, gold: 2, clocks: 2 },
  {
    ...FOREST,
    name: t('Big Game'),
    goal: 2800,
    shortest: 4,
    tip: t('Only words of four letters or more'),
  },
  { ...FOREST, name: t('Owl’s Library'), goal: 3400, shortest: 4, seconds: 120 },
  { ...MEADOW, name: t('Narrow Trail'), goal: 2600, boulders: 1, gold: 2 },
  { ...FOREST, name: t('Treasure Grove'), goal: 5200, gold: 4 },
  { ...FOREST, name: t('Last Light'), goal: 3000, seconds: 30, clocks: 5 },
  { ...MEADOW, name: t('Fox Den'), goal: 3200, shortest: 4, gold: 2, clocks: 1 },
  { ...FOREST, name: t('Old Quarry'), goal: 3800, boulders: 6, gold: 3 },
  {
    ...FOREST,
    name: t('Giants Only'),
    goal: 3200,
    shortest: 5,
    seconds: 150,
    tip: t('Only words of five letters or more'),
  },
  { ...FOREST, name: t('Firefly Marsh'), goal: 5500, gold: 3, clocks: 3, boulders: 2 },
  { ...MEADOW, name: t('Moonlit Sprint'), goal: 3200, seconds: 45, gold: 3, clocks: 1 },
  { ...FOREST, name: t('Wolf Ridge'), goal: 6000, shortest: 4, boulders: 3, gold: 3 },
  {
    ...FOREST,
    name: t('The Great Hunt'),
    goal: 9000,
    seconds: 150,
    shortest: 4,
    gold: 3,
    clocks: 3,
  },
];

export function huntOf({ level }: { level: number }): Hunt {
  return at(HUNTS, level - 1);
}

export function starGoals({ goal }: Hunt): number[] {
  return [goal, 1.5 * goal, 2 * goal];
}
