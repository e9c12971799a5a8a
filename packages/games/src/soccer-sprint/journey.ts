/** The tour: five venues of two attacks each, and then round again, faster. */
import { at, type Rng, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { t } from './messages';
import type { Hazard, Prize, Thing } from './things';

export const VENUES = ['street', 'beach', 'woods', 'snow', 'stadium'] as const;
export type VenueName = (typeof VENUES)[number];

export const ATTACKS_A_VENUE = 2;
export const FIRST_ROW = 28;
const ROW_SPACING = 15;

/**
 * A row is three lanes. A letter is one of the `MARKS`, `.` is empty, and `*` is a line of stars.
 * Markers and crabs cross from the empty lane, and a snowball also fills the lane of its `-`.
 */
interface Leg {
  /** What its first row teaches. */
  lesson: string;
  rows: readonly string[];
}

const LEGS: readonly Leg[] = [
  { lesson: t('Sidestep the defenders'), rows: ['*b.', 'b*.', 'b*b', '*c.', 'bb*'] },
  { lesson: t('Hurdle cones and sliding tackles'), rows: ['csc', 's*.', '*sb', 'ccc', 'bb*'] },
  { lesson: t('Slide under the nets'), rows: ['nnn', 'nn*', 'bnb', '*nb'] },
  { lesson: t('Crabs scuttle across: hurdle them'), rows: ['.k*', 'k.b', 'nk.', 'bsb'] },
  { lesson: t('Hurdle the logs'), rows: ['lll', 'llb', '*ll', 'sss'] },
  { lesson: t('Markers step the way that they point'), rows: ['*m.', 'm.*', 'm.b', 'lm.'] },
  { lesson: t('Hurdle the ice, or you cannot steer'), rows: ['iii', 'iib', 'bi*', 'sbb'] },
  { lesson: t('A snowball fills two lanes'), rows: ['o-*', 'o-i', 'o-s', 'm.s'] },
  { lesson: t('Slide through the giants’ legs'), rows: ['ggg', 'bgb', 'g*g', 'gbb'] },
  { lesson: t('The cup final: everyone is out'), rows: ['gsg', 'gm.', 'sgb', 'm.g'] },
];
const MARKS: Partial<Record<string, Hazard>> = {
  b: 'blocker',
  c: 'cone',
  s: 'slider',
  n: 'net',
  k: 'crab',
  l: 'log',
  m: 'marker',
  i: 'ice',
  o: 'snowball',
  g: 'giant',
};
/** Defenders follow the runner from venue to venue. The other hazards stay where they belong. */
const TRAVELS = /^[bsmg.*]+$/;
const GIFTS: readonly Prize[] = ['boot', 'magnet', 'rocket', 'boot', 'magnet', 'rocket', 'heart'];
const GIFT_CHANCE = 0.3;

export const legOf = (attack: number): Leg => at(LEGS, attack % LEGS.length);
export const isFirstTour = (attack: number): boolean => attack < LEGS.length;

export function venueOf(attack: number): VenueName {
  return at(VENUES, Math.floor(attack / ATTACKS_A_VENUE) % VENUES.length);
}

export function speedOf(attack: number): number {
  return (10.5 + 0.4 * attack + 0.045 * attack * attack) / TICKS_PER_SECOND;
}

export function lengthOf(attack: number): number {
  return FIRST_ROW + ROW_SPACING * Math.min(10, 6 + attack);
}

function rowsFor(attack: number): string[] {
  return LEGS.slice(0, attack + 1).flatMap(({ rows }, leg) =>
    venueOf(leg) === venueOf(attack) ? [...rows, ...rows] : rows.filter((row) => TRAVELS.test(row)),
  );
}

function layRow(row: string, z: number, gift: Prize, mirror: number): Thing[] {
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  const laneAt = (place: number): number => mirror * (place - 1) + 0;
  return row.split('').flatMap((mark, place): Thing[] => {
    const kind = MARKS[mark];
    const lane = laneAt(kind === 'snowball' ? place + 0.5 : place);
    const fromLane = kind === 'marker' || kind === 'crab' ? laneAt(row.indexOf('.')) : lane;
    const spot = { lane, fromLane, z, met: false };
    if (kind) return [{ ...spot, kind }];
    if (mark !== '*') return [];
    return [5, 2.5, 0].map((lead) => ({ ...spot, kind: lead === 0 ? gift : 'star', z: z - lead }));
  });
}

export function layOut(attack: number, rng: Rng): Thing[] {
  const things: Thing[] = [];
  const rows = rowsFor(attack);
  for (let z = FIRST_ROW; z < lengthOf(attack); z += ROW_SPACING) {
    const row = z === FIRST_ROW ? at(legOf(attack).rows, 0) : rng.pick(rows);
    const gift = attack > 0 && rng.chance(GIFT_CHANCE) ? rng.pick(GIFTS) : 'star';
    things.push(...layRow(row, z, gift, rng.pick([-1, 1])));
  }
  return things.sort((one, other) => one.z - other.z);
}
