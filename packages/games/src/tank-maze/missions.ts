/** Eight gardens of eight missions: what grows in each, who waits there, and the parts on offer. */
import { at, lerp, range, type Rng } from '@playloft/engine/rules';
import { type Arrivals, knownBy } from '../kits/arcade/arrivals';
import type { Boss, Foe, Perk, Tile } from './state';

export const MISSIONS = 64;
/** The missions after this one lie beyond the garden wall, and are longer. */
export const HOME_MISSIONS = 32;
export const FIRST_NIGHT = 57;

const TILES: Arrivals<Tile> = [
  ['hedge', 1],
  ['hedge', 1],
  ['hedge', 1],
  ['crate', 3],
  ['pond', 7],
  ['mud', 33],
  ['puffball', 41],
  ['toadstool', 49],
];
const FOES: Arrivals<Foe> = [
  ['stump', 1],
  ['beetle', 1],
  ['wasp', 4],
  ['spider', 8],
  ['snail', 12],
  ['hornet', 16],
  ['moth', 20],
  ['caterpillar', 24],
  ['stinkbug', 28],
  ['ant', 33],
  ['pillbug', 37],
  ['nurse', 45],
  ['bombardier', 53],
  ['firefly', 57],
  ['cocoon', 61],
];
const PARTS: Arrivals<Perk> = [
  ['bounce', 1],
  ['fan', 1],
  ['speed', 1],
  ['rapid', 1],
  ['heart', 1],
  ['heavy', 1],
  ['bark', 35],
  ['burst', 43],
  ['thorn', 51],
  ['seek', 59],
];
/** By garden. */
const BOSSES: readonly Boss[] = [
  'stag',
  'stag',
  'stag',
  'stag',
  'queen',
  'mantis',
  'goliath',
  'emperor',
];

export function gardenOf(level: number): number {
  return Math.floor((level - 1) / 8);
}

export function roomsOf(level: number): number {
  if (level > HOME_MISSIONS) return 9;
  return level > HOME_MISSIONS / 2 ? 7 : 5;
}

/** Beyond the wall, the newest kind is twice as common. */
export function tilesFor(level: number): Tile[] {
  const known = knownBy(TILES, level);
  return level > HOME_MISSIONS ? [...known, ...known.slice(-1)] : known;
}

export function partsFor(level: number): Perk[] {
  return knownBy(PARTS, level);
}

export function isBoss(kind: string): boolean {
  return BOSSES.some((boss) => boss === kind);
}

/** The share of its full reloading time that a foe takes. It eases off again beyond the wall. */
export function reloadShare(level: number): number {
  return level > HOME_MISSIONS
    ? lerp(0.8, 0.7, level / HOME_MISSIONS - 1)
    : lerp(1, 0.3, level / HOME_MISSIONS);
}

export function foesFor(level: number, room: number, rng: Rng): Foe[] {
  const known = knownBy(FOES, level).slice(-8);
  const count =
    level > HOME_MISSIONS
      ? 3 + Math.floor(0.5 * room + (level % 8 > 4 ? 0.5 : 0))
      : Math.min(8, 2 + Math.floor(0.7 * room + level / 7));
  const foes = range(count).map((index) =>
    index === 0 && room > 0 ? at(known, known.length - 1) : rng.pick(known),
  );
  const isLair = level % 8 === 0 && room === roomsOf(level) - 1;
  return isLair ? [at(BOSSES, gardenOf(level)), ...foes.slice(2)] : foes;
}
