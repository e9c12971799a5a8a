/** Each room has its own locks. A later visit has more of them, and every ticket has new codes. */
import { at, range, type Rng } from '@playloft/engine/rules';
import type { Curio } from '../kits/curios/names';
import type { Box, Code, State, Thing, Tool } from './state';

export const ROOMS = 8;
export const VISITS = 4;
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
/** At dawn the locks have been changed, and three kinds are new. */
const DAWN_LOCKS: typeof LOCKS = [
  ['threads', 'key', 'sums', 'count', 'scissors', 'dark', 'cipher'],
  ['clock', 'threads', 'candle', 'cipher', 'colours', 'dark', 'sums'],
  ['series', 'magnet', 'threads', 'arrows', 'dark', 'clock', 'cipher'],
  ['count', 'series', 'hammer', 'cipher', 'threads', 'sums', 'colours'],
  ['gaps', 'screwdriver', 'series', 'clock', 'dark', 'threads', 'count'],
  ['arrows', 'gaps', 'candle', 'sums', 'series', 'cipher', 'threads'],
  ['threads', 'colours', 'gaps', 'key', 'dark', 'series', 'sums'],
  ['series', 'gaps', 'cipher', 'threads', 'sums', 'dark', 'clock'],
];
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
  if (lock === 'count') return range(3).map(() => rng.int(1, 4 + Math.min(1, visit)));
  const digits = rng
    .shuffled(range(9))
    .slice(0, lock === 'sums' || lock === 'series' ? 3 : 4)
    .map((digit) => digit + 1);
  return lock === 'gaps' ? digits.toSorted((a, b) => a - b) : digits;
}

export function planRoom(level: number, rng: Rng): Pick<State, 'boxes' | 'floor' | 'wall'> {
  const visit = visitOf(level);
  const locks = at(visit === VISITS - 1 ? DAWN_LOCKS : LOCKS, (level - 1) % ROOMS).slice(
    0,
    Math.min(PLACES, (level < 3 ? 3 : 4) + visit + Math.min(1, visit)),
  );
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
