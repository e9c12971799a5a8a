/** Each room has its own locks. A later visit has more of them, and every ticket has new codes. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { type Arrivals, knownBy } from '../kits/arcade/arrivals';
import type { Curio } from '../kits/curios/names';
import type { Box, Code, State, Thing, Tool } from './state';

export const ROOMS = 8;
export const VISITS = 5;
export const PLACES = 7;

const LOCKS: readonly (readonly (Tool | Code)[])[] = [
  ['colours', 'key', 'count', 'arrows', 'scissors', 'clock', 'cipher'],
  ['count', 'scissors', 'arrows', 'key', 'clock', 'sums', 'dark'],
  ['clock', 'hammer', 'colours', 'cipher', 'count', 'candle', 'sums'],
  ['arrows', 'magnet', 'dark', 'count', 'colours', 'key', 'cipher'],
  ['sums', 'screwdriver', 'cipher', 'clock', 'arrows', 'magnet', 'dark'],
  ['colours', 'candle', 'dark', 'sums', 'key', 'count', 'cipher'],
  ['count', 'cipher', 'hammer', 'dark', 'clock', 'sums', 'screwdriver'],
  ['clock', 'dark', 'sums', 'cipher', 'magnet', 'arrows', 'count'],
];
/** These take more reasoning. They take the places of the plainest locks, more of them with each visit. */
const RIDDLES: Arrivals<Code> = [
  ['threads', 11],
  ['gaps', 16],
  ['voyage', 21],
  ['series', 26],
  ['scales', 31],
  ['belts', 36],
];
const PLAIN: readonly (Tool | Code)[] = ['colours', 'count', 'arrows', 'clock'];
/** How many faces each of a code's dials has. */
export const FACES: Record<Code, number> = {
  colours: 6,
  count: 10,
  arrows: 4,
  clock: 10,
  cipher: 10,
  sums: 10,
  dark: 10,
  threads: 10,
  series: 10,
  gaps: 10,
  voyage: 10,
  scales: 10,
  belts: 2,
};
/** Those that nobody could take for a tool. */
const ORNAMENTS: readonly Curio[] = [
  'teapot',
  'cup',
  'boot',
  'bell',
  'drum',
  'teddy',
  'boat',
  'shell',
  'apple',
  'pear',
  'mushroom',
  'owl',
  'crown',
  'anchor',
];

export function isCode(lock: Tool | Code): lock is Code {
  return lock in FACES;
}

export function visitOf(level: number): number {
  return Math.floor((level - 1) / ROOMS);
}

/** What must be in her bag before a lock can be opened. */
export function needOf(lock: Tool | Code): Thing | undefined {
  if (!isCode(lock)) return lock;
  return lock === 'cipher' ? 'letter' : lock === 'dark' ? 'torch' : undefined;
}

function answerFor(lock: Code, visit: number, rng: Rng): number[] {
  if (lock === 'clock') return [rng.int(1, 9), rng.int(0, 5), visit > 0 ? rng.pick([0, 5]) : 0];
  if (lock === 'colours') return rng.shuffled(range(6)).slice(0, 4 + Math.min(1, visit));
  if (lock === 'arrows') return range(4 + Math.min(1, visit)).map(() => rng.int(0, 3));
  if (lock === 'belts') return range(5).map(() => rng.int(0, 1));
  if (lock === 'count') return range(3).map(() => rng.int(1, 4 + Math.min(1, visit)));
  const digits = rng
    .shuffled(range(9))
    .slice(0, lock === 'sums' || lock === 'series' ? 3 : 4)
    .map((digit) => digit + 1);
  return lock === 'gaps' ? digits.toSorted((a, b) => a - b) : digits;
}

export function locksAt(level: number): (Tool | Code)[] {
  const visit = visitOf(level);
  const own = at(LOCKS, (level - 1) % ROOMS).slice(
    0,
    (level < 3 ? 3 : 4) + visit + Math.min(1, visit),
  );
  const [newest, ...older] = knownBy(RIDDLES, level).toReversed();
  const turn = level % Math.max(1, older.length);
  const riddles = [newest, ...older.slice(turn), ...older.slice(0, turn)].slice(0, visit);
  return own.map((lock) => (PLAIN.includes(lock) ? (riddles.shift() ?? lock) : lock));
}

export function planRoom(level: number, rng: Rng): Pick<State, 'boxes' | 'floor' | 'wall'> {
  const visit = visitOf(level);
  const locks = locksAt(level);
  const boxes = locks.map((lock): Box => ({
    lock,
    answer: isCode(lock) ? answerFor(lock, visit, rng) : [],
    curios: rng.shuffled(ORNAMENTS).slice(0, 6),
    prize: 'gem',
    isOpen: false,
  }));
  // What a lock needs lies in one of the boxes before it.
  locks.forEach((lock, index) => {
    const need = needOf(lock);
    if (need) rng.pick(boxes.slice(0, index).filter(({ prize }) => prize === 'gem')).prize = need;
  });
  const spread = (indexes: number[]): number[] =>
    rng.shuffled(range(PLACES).map((place) => indexes[place] ?? -1));
  return {
    boxes,
    floor: spread(range(boxes.length)),
    wall: spread(range(boxes.length).filter((box) => isCode(at(locks, box)))),
  };
}

export function gemsNeeded({ boxes }: State): number {
  return boxes.filter(({ prize }) => prize === 'gem').length;
}

export function gemsHeld({ bag }: State): number {
  return bag.filter((thing) => thing === 'gem').length;
}
