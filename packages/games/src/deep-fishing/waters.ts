import { at, clamp, range, type Rng, sin } from '@playloft/engine/rules';
import { t } from './messages';
import { SPECIES } from './species';
import { HALF_WIDTH, type State, type Swimmer } from './state';

export const GROUNDS = [
  t('Mill Pond'),
  t('Reed Bed'),
  t('Clear Tarn'),
  t('River Mouth'),
  t('Harbour Wall'),
  t('Sandy Bay'),
  t('Lighthouse Race'),
  t('Kelp Forest'),
  t('Coral Garden'),
  t('The Lagoon'),
  t('Outer Reef'),
  t('Old Wreck'),
  t('Blue Water'),
  t('Gulf Stream'),
  t('Seamount'),
  t('Storm Coast'),
  t('Twilight Zone'),
  t('The Shelf’s Edge'),
  t('Midnight Trench'),
  t('The Abyss'),
  t('Cold Fjord'),
  t('Pack Ice'),
  t('Iceberg Alley'),
  t('Under the Glacier'),
  t('The Pole'),
];

/** The first ground that has each. */
export const HAZARDS = {
  jelly: { from: 3, news: t('A jellyfish stings your last catch off the hook') },
  clam: { from: 5, news: t('A clam holds a pearl') },
  current: { from: 9, news: t('The current pulls the hook aside') },
  darting: { from: 13, news: t('These fish dart') },
  dark: { from: 17, news: t('Only your lamp lights the deep') },
  skittish: { from: 21, news: t('These fish turn without warning') },
};

const ROOM = HALF_WIDTH - 10;
const CLEAR_WATER = 200;
/** How deep the two wanted fish swim, as shares of the whole depth. */
const PRIZE_DEPTHS = [0.36, 0.76];
const KINDS_ABOUT = 6;
/** From this ground on she has a cast for each wanted fish, and none to spare. */
const LAST_CHANCES_FROM = 24;
/** The sea is no more crowded after this ground. */
const MOST_CROWDED = 20;
const TURNS_A_TICK = 0.006;

export function has(level: number, hazard: keyof typeof HAZARDS): boolean {
  return level >= HAZARDS[hazard].from;
}

export function depthOf(level: number): number {
  return 2400 + 85 * level;
}

export function castsAt(level: number): number {
  return level < LAST_CHANCES_FROM ? Math.max(3, 5 - Math.floor((level - 1) / 7)) : 2;
}

export function wantedAt(level: number): number[] {
  return [2 * level - 2, 2 * level - 1];
}

export function isPrize(level: number, { kind }: Pick<Swimmer, 'kind'>): boolean {
  return typeof kind === 'number' && wantedAt(level).includes(kind);
}

/** Fish from other grounds, which are small fry here. */
function commonAt(level: number): number[] {
  const first = clamp(2 * level - 2 - KINDS_ABOUT, 0, SPECIES.length);
  return range(KINDS_ABOUT + 2).flatMap((step) =>
    wantedAt(level).includes(first + step) ? [] : first + step,
  );
}

/** Fresh for every cast, less the wanted fish that are already in the boat. */
export function seaFor(level: number, prizes: readonly number[], rng: Rng): Swimmer[] {
  const depth = depthOf(level);
  const sea: Swimmer[] = [];
  const add = (kind: Swimmer['kind'], y: number, pace: number): number =>
    sea.push({ id: sea.length, kind, y, pace, phase: rng.range(0, 4 * ROOM) });
  const kinds = commonAt(level);
  for (
    let y = CLEAR_WATER;
    y < depth;
    y += rng.range(48, 78) - 1.3 * Math.min(level, MOST_CROWDED)
  ) {
    const oddity = (['jelly', 'clam'] as const).find(
      (kind) => has(level, kind) && rng.chance(kind === 'jelly' ? 0.16 : 0.05),
    );
    const kind = at(
      kinds,
      clamp(Math.floor((KINDS_ABOUT * y) / depth + rng.range(-1, 1)), 0, KINDS_ABOUT - 1),
    );
    add(oddity ?? kind, y, oddity ? 0.3 : rng.range(0.4, 1) * (1 + level / 16));
  }
  wantedAt(level).forEach(
    (kind, index) =>
      prizes.includes(kind) || add(kind, at(PRIZE_DEPTHS, index) * depth, 0.9 + level / 12),
  );
  return sea;
}

/** How far it is along its round, to one side and back. */
function alongOf({ pace, phase, turns = 0 }: Swimmer, level: number, ticks: number): number {
  const dart = has(level, 'darting') ? 16 * pace * sin(ticks / 18 + phase) : 0;
  const along = (phase + pace * ticks + dart + 4 * ROOM + turns) % (4 * ROOM);
  return along < 0 ? along + 4 * ROOM : along;
}

/** It swims from side to side, and `way` is 1 while that is to the right. */
export function swimOf(swimmer: Swimmer, level: number, ticks: number): { x: number; way: number } {
  const along = alongOf(swimmer, level, ticks);
  return { x: ROOM - Math.abs(along - 2 * ROOM), way: along < 2 * ROOM ? 1 : -1 };
}

/** Now and then a skittish fish swims back the way that it came. */
export function startle({ level, sea, ticks }: State, rng: Rng): void {
  if (!has(level, 'skittish')) return;
  for (const swimmer of sea) {
    if (typeof swimmer.kind !== 'number' || !rng.chance(TURNS_A_TICK)) continue;
    swimmer.turns = (swimmer.turns ?? 0) - 2 * alongOf(swimmer, level, ticks);
  }
}

export function currentAt(level: number, y: number): number {
  return has(level, 'current') ? 34 * sin(y / 170) : 0;
}
