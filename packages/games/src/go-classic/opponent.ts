/** Plays where random games went best, unless a capture, an escape or a plain blunder says otherwise. */
import { at, maxBy, type Opponent, type Rng, type Strength, sum } from '@playloft/engine/rules';
import { EMPTY, Goban } from './goban';
import { answerTo } from './lessons';
import { type Move, openPoints, type Position, type State } from './match';
import { type Outlook, outlookOf } from './playouts';

export interface Choice {
  move: Move;
  why: 'captures' | 'escapes' | 'atari' | 'opening' | 'border' | 'settled';
}

/** Random games for each move, on the small board, and the most that it misjudges a point by. */
const SKILLS: Record<Strength, { games: number; whim: number }> = {
  easy: { games: 14, whim: 9 },
  medium: { games: 60, whim: 3 },
  hard: { games: 230, whim: 0.2 },
};
const SMALL_BOARD = 81;
const WORTH = { stoneSaved: 3, stoneTaken: 3, selfAtari: -14, atari: 1.5, nearLast: 1, doubt: 6 };
/** By how far a point is from the edge, while nothing is near it. */
const LINE_WORTHS = [-12, -5, 2, 2, 1, 0, 0];
/** A point that one side got in this share of the games needs no more stones. */
const SETTLED = 0.82;

function weigh(
  position: Position,
  goban: Goban,
  { owners, leads, lead }: Outlook,
  point: number,
): Choice & { worth: number } {
  const { stones, side, last } = position;
  const { beside, aslant, size } = goban.lattice;
  const around = [...at(beside, point), ...at(aslant, point)];
  const after = new Goban(stones.map(() => EMPTY));
  after.copyFrom(goban);
  const captured = after.place(point, side);
  const isInAtari = after.lastLiberty(point) >= 0;
  const rescued = at(beside, point).filter(
    (next) => stones[next] === side && goban.lastLiberty(next) === point,
  );
  const saved = isInAtari ? [] : [...new Set(rescued.flatMap((stone) => goban.chainAt(stone)))];
  const givesAtari =
    !isInAtari &&
    at(beside, point).some(
      (next) => after.stones[next] === 1 - side && after.lastLiberty(next) >= 0,
    );
  const doubtOf = (one: number): number => 1 - Math.abs(at(owners, one));
  const isAlone = around.every((next) => stones[next] === EMPTY);
  const [x, y] = [point % size, Math.floor(point / size)];
  const worth =
    at(leads, point) -
    lead +
    WORTH.stoneTaken * sum(captured.map((stone) => 0.3 + doubtOf(stone))) +
    WORTH.stoneSaved * sum(saved.map((stone) => 0.3 + doubtOf(stone))) +
    (isInAtari && captured.length === 0 ? WORTH.selfAtari : 0) +
    (givesAtari ? WORTH.atari : 0) +
    (around.some((next) => next === last) ? WORTH.nearLast : 0) +
    WORTH.doubt * doubtOf(point) +
    (isAlone ? at(LINE_WORTHS, Math.min(x, y, size - 1 - x, size - 1 - y)) : 0);
  const why =
    captured.length > 0
      ? 'captures'
      : saved.length > 0
        ? 'escapes'
        : givesAtari
          ? 'atari'
          : isAlone
            ? 'opening'
            : 'border';
  return { move: { point }, why, worth };
}

export function choiceIn(position: Position, strength: Strength, rng: Rng): Choice {
  const { stones, side, step, lesson, disputes } = position;
  if (lesson !== null)
    return {
      move: step === 'learnt' ? { say: 'next' } : { point: answerTo(lesson) },
      why: 'settled',
    };
  if (step === 'counting') return { move: { say: 'accept' }, why: 'settled' };
  const { games, whim } = SKILLS[strength];
  const scale = SMALL_BOARD / stones.length;
  const outlook = outlookOf(stones, side, Math.ceil(games * scale * scale), rng);
  const goban = new Goban(stones);
  // After a dispute she takes dead stones off the board, since they may yet be counted as alive.
  const isNeeded = (point: number): boolean => {
    const beside = at(goban.lattice.beside, point);
    const isHers = (side === 0 ? 1 : -1) * at(outlook.owners, point) > SETTLED;
    const isBesideLiving = (next: number): boolean =>
      stones[next] === 1 - side &&
      (disputes > 0 || (side === 0 ? 1 : -1) * at(outlook.owners, next) < SETTLED);
    return Math.abs(at(outlook.owners, point)) < SETTLED || (isHers && beside.some(isBesideLiving));
  };
  const choices = openPoints(position)
    .filter((point) => !goban.isEye(point, side) && isNeeded(point))
    .map((point) => weigh(position, goban, outlook, point));
  const best = maxBy(choices, ({ worth }) => worth + rng.range(0, whim));
  return best && best.worth > WORTH.selfAtari / 2
    ? best
    : { move: { say: 'pass' }, why: 'settled' };
}

export const opponent: Opponent<State, Move> = ({ position }, strength, rng) =>
  choiceIn(position, strength, rng).move;
