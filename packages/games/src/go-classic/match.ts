/**
 * Go, with area scoring, no suicide and positional superko. After two passes the dead stones are
 * marked, and each side accepts the count or plays on.
 */
import { type MoveOf, moves, range, type Rng } from '@playloft/engine/rules';
import { type Open, openMatch, type Seated, wonBy } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';
import { deadStones, totalsOf } from './counting';
import { EMPTY, Goban } from './goban';
import { answerTo, LESSONS, stonesOf } from './lessons';

export interface Position {
  side: number;
  step: 'playing' | 'counting' | 'learning' | 'learnt' | 'over';
  stones: number[];
  last: number | null;
  prisoners: number[];
  /** A hash of each board so far. */
  boards: number[];
  /** Passes in a row, or in the count, acceptances. */
  passes: number;
  dead: number[];
  /** After a second, every stone on the board counts as alive. */
  disputes: number;
  lesson: number | null;
}

const move = moves.union([
  moves.fields({ point: moves.int(0, 168) }),
  moves.fields({ say: moves.oneOf(['pass', 'accept', 'resume', 'next']) }),
]);

export type Move = MoveOf<typeof move>;
export type State = Open<Position>;
export type Options = RivalOptions & { size: 'small' | 'large'; mode: 'game' | 'lessons' };
type Happening =
  | { kind: 'stone'; point: number; captured: number[]; count: number }
  | { kind: 'pass' | 'accept' | 'resume' | 'next' }
  | { kind: 'graduated' };
export type Cue = Seated<Happening>;

const SIZES = { small: 9, large: 13 };
const MOST_DISPUTES = 2;
/** A game is counted once it has had this many moves for each point of the board. */
const MOST_MOVES_A_POINT = 3;

function hashOf(stones: ArrayLike<number>): number {
  let hash = 0;
  for (let point = 0; point < stones.length; point += 1)
    hash = (hash * 7 + (stones[point] ?? 0) + 2) % 999_999_999_999_989;
  return hash;
}

export type Fault = 'taken' | 'suicide' | 'repeat';

export function faultAt(
  { stones, side, boards }: Position,
  point: number,
  goban = new Goban(stones),
): Fault | undefined {
  if (stones[point] !== EMPTY) return 'taken';
  if (!goban.canPlace(point, side)) return 'suicide';
  const after = stones.slice();
  after[point] = side;
  for (const stone of goban.preyOf(point, side)) after[stone] = EMPTY;
  return boards.includes(hashOf(after)) ? 'repeat' : undefined;
}

function put(position: Position, point: number, cue: (cue: Happening) => void): void {
  const goban = new Goban(position.stones);
  const captured = goban.place(point, position.side);
  position.stones = [...goban.stones];
  position.boards.push(hashOf(goban.stones));
  position.prisoners[position.side] = (position.prisoners[position.side] ?? 0) + captured.length;
  position.last = point;
  cue({ kind: 'stone', point, captured, count: captured.length });
}

function learn(
  position: Position,
  lesson: number,
  chosen: Move,
  cue: (cue: Happening) => void,
): boolean {
  if (position.step === 'learning') {
    if (!('point' in chosen) || chosen.point !== answerTo(lesson)) return false;
    put(position, chosen.point, cue);
    position.step = 'learnt';
    return true;
  }
  if (!('say' in chosen) || chosen.say !== 'next') return false;
  const isLast = lesson + 1 === LESSONS;
  if (isLast) position.step = 'over';
  else
    Object.assign(position, {
      step: 'learning',
      lesson: lesson + 1,
      stones: stonesOf(lesson + 1),
      last: null,
    });
  cue({ kind: isLast ? 'graduated' : 'next' });
  return true;
}

function count(position: Position, rng: Rng): void {
  const isSettled = position.disputes >= MOST_DISPUTES;
  position.dead = isSettled ? [] : deadStones(position.stones, position.side, rng);
  position.step = isSettled ? 'over' : 'counting';
  position.passes = 0;
}

function contest(
  position: Position,
  chosen: Move,
  cue: (cue: Happening) => void,
  rng: Rng,
): boolean {
  const said = 'say' in chosen ? chosen.say : undefined;
  if (
    position.step === 'counting' ? said !== 'accept' && said !== 'resume' : said && said !== 'pass'
  )
    return false;
  if ('point' in chosen) {
    if (faultAt(position, chosen.point)) return false;
    put(position, chosen.point, cue);
  } else {
    cue({ kind: chosen.say });
  }
  if (said === 'resume') {
    // Whoever disputes the count has the move, to prove her point.
    Object.assign(position, {
      step: 'playing',
      passes: 0,
      dead: [],
      disputes: position.disputes + 1,
    });
    return true;
  }
  position.passes = said ? position.passes + 1 : 0;
  position.side = 1 - position.side;
  if (said === 'pass') position.last = null;
  const isEndless = position.boards.length > MOST_MOVES_A_POINT * position.stones.length;
  if (said === 'accept') position.step = position.passes === 2 ? 'over' : 'counting';
  else if (position.passes === 2 || isEndless) count(position, rng);
  return true;
}

export function openPoints(position: Position): number[] {
  const goban = new Goban(position.stones);
  return goban.lattice.points.filter((point) => !faultAt(position, point, goban));
}

const turns = openMatch<Position, Move, Happening, Options>({
  version: 1,
  move,
  start({ size, mode }) {
    const isLesson = mode === 'lessons';
    const stones = isLesson ? stonesOf(0) : range(SIZES[size] * SIZES[size]).map(() => EMPTY);
    const blank = { side: 0, last: null, prisoners: [0, 0], passes: 0, dead: [], disputes: 0 };
    return {
      ...blank,
      stones,
      boards: [hashOf(stones)],
      step: isLesson ? 'learning' : 'playing',
      lesson: isLesson ? 0 : null,
    };
  },
  legal(position): Move[] {
    const { step, lesson } = position;
    if (lesson !== null)
      return [step === 'learning' ? { point: answerTo(lesson) } : { say: 'next' }];
    if (step === 'counting') return [{ say: 'accept' }, { say: 'resume' }];
    return [...openPoints(position).map((point) => ({ point })), { say: 'pass' }];
  },
  play: (position, chosen, cue, rng) =>
    position.lesson === null
      ? contest(position, chosen, cue, rng)
      : learn(position, position.lesson, chosen, cue),
  results({ step, lesson, stones, dead }) {
    if (step !== 'over') return undefined;
    return lesson === null ? totalsOf(stones, dead) : wonBy(0);
  },
});

export const match: typeof turns = {
  ...turns,
  // The lessons are always hers to play.
  start: (rng, { seats, options }) =>
    turns.start(rng, {
      seats,
      options: options.mode === 'lessons' ? { ...options, starter: 'you' } : options,
    }),
};
