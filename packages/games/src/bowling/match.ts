/** Butter Bowl: ten-pin with milk bottles, on a lane whose butter wears off where the balls run. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  placesBy,
  range,
  type Rng,
  sum,
  type World,
} from '@playloft/engine/rules';
import { castFrom } from '../kits/couch/company';
import type { RivalOptions } from '../kits/pastimes/table';
import { BACK_ROW, type Ball, bowl, buttered, type Deck, PIT, spotsOf, thrown } from './lane';
import { FULL_RACK, GAMES } from './lanes';
import { FRAMES, isFrameDone, marksOf, type Sheet, tenPinTotals, trickTotals } from './sheet';

export const BALLS = ['blueberry', 'melon', 'cheese', 'cow'] as const;
export type BallId = (typeof BALLS)[number];
export type Options = RivalOptions & { ball: BallId };

export const SETTLE_TICKS = 60;
const WIPE = 0.011;
const LONGEST_TICKS = 260;

const across = moves.int(-100, 100);
const move = moves.fields({ place: across, aim: across, power: moves.int(0, 100), bend: across });
export type Move = MoveOf<typeof move>;

export interface State extends Deck {
  level: number;
  balls: BallId[];
  sheets: Sheet[];
  turn: number;
  frame: number;
  /** Since the ball was thrown, and since it left the lane. */
  rollTicks: number;
  settleTicks: number;
}

export type Cue =
  | { kind: 'thrown' | 'gutter'; seat: number }
  | { kind: 'knock'; speed: number }
  | {
      kind: 'counted';
      seat: number;
      count: number;
      mark: 'strike' | 'spare' | 'open';
      streak: number;
    }
  | { kind: 'total'; seat: number; points: number; isTenPin: boolean };

export function racksOf({ level }: Pick<State, 'level'>): readonly string[] {
  return at(GAMES, level - 1).racks ?? range(FRAMES).map(() => FULL_RACK);
}

export const isTenPin = ({ level }: State): boolean => !at(GAMES, level - 1).racks;
export const sizesOf = (state: State): number[] =>
  racksOf(state).map((rack) => spotsOf(rack, 'o').length);

export function totalsOf(state: State, seat: number): number[] {
  const sheet = at(state.sheets, seat);
  return isTenPin(state) ? tenPinTotals(sheet) : trickTotals(sheet, sizesOf(state));
}

export const totalOf = (state: State, seat: number): number =>
  Math.max(0, ...totalsOf(state, seat));
const isDone = (state: State): boolean => state.frame === racksOf(state).length;

/** No two racks are set quite alike. */
function rackUp(rack: string, rng: Rng): Pick<Deck, 'bottles' | 'churns'> {
  const bottles = spotsOf(rack, 'o').map(({ x, y }) => ({
    x: x + rng.range(-0.03, 0.03),
    y: y + rng.range(-0.03, 0.03),
    velocity: { x: 0, y: 0 },
    down: null,
  }));
  return { bottles, churns: spotsOf(rack, 'C') };
}

/** Whether the ball has done all that it can. One that a churn has stopped is taken off. */
export function isSpent(ball: Ball, rollTicks: number): boolean {
  return ball.y > PIT || rollTicks > LONGEST_TICKS || (ball.velocity.y < 2 && ball.y < BACK_ROW);
}

function count(state: State, { rng, cue }: World<Cue>): void {
  const { turn: seat, frame, bottles } = state;
  const sheet = at(state.sheets, seat);
  const standing = bottles.filter(({ down }) => down === null);
  const balls = (sheet[frame] = [...(sheet[frame] ?? []), bottles.length - standing.length]);
  const marks = sheet.flatMap((each, index) => marksOf(each, at(sizesOf(state), index))).reverse();
  const streak = [...marks, ''].findIndex((mark) => mark !== 'X');
  cue({
    kind: 'counted',
    seat,
    count: sum(balls.slice(-1)),
    mark: streak > 0 ? 'strike' : standing.length === 0 ? 'spare' : 'open',
    streak,
  });
  Object.assign(state, {
    ball: null,
    bottles: standing.map((bottle) => ({ ...bottle, velocity: { x: 0, y: 0 } })),
  });

  const isOver = isTenPin(state)
    ? isFrameDone(balls, frame)
    : balls.length === 2 || standing.length === 0;
  if (isOver) {
    if (frame === racksOf(state).length - 1)
      cue({ kind: 'total', seat, points: totalOf(state, seat), isTenPin: isTenPin(state) });
    state.turn = (seat + 1) % state.sheets.length;
    if (state.turn === 0) state.frame += 1;
  }
  if (!isDone(state) && (isOver || standing.length === 0))
    Object.assign(state, rackUp(at(racksOf(state), state.frame), rng));
}

export const match: MatchRules<State, Move, State, Cue, Options> = {
  version: 1,
  move,
  start(rng, { seats, options, level = 1 }) {
    const { pattern } = at(GAMES, level - 1);
    const deck = {
      ball: null,
      ...rackUp(at(racksOf({ level }), 0), rng),
      butter: buttered(pattern),
      reach: pattern.reach,
    };
    return {
      level,
      ...deck,
      balls: castFrom(BALLS, options.ball, seats),
      sheets: range(seats).map(() => []),
      turn: 0,
      frame: 0,
      rollTicks: 0,
      settleTicks: 0,
    };
  },
  toMove: (state) => (state.ball || isDone(state) ? [] : [state.turn]),
  play(state, seat, wanted, { cue }) {
    Object.assign(state, { ball: thrown(wanted), rollTicks: 0, settleTicks: 0 });
    cue({ kind: 'thrown', seat });
    return true;
  },
  tick(state, world) {
    const { ball } = state;
    if (!ball) return;
    const wasGuttered = ball.isGuttered;
    const speed = bowl(state, ball, WIPE);
    state.rollTicks += 1;
    if (speed > 3) world.cue({ kind: 'knock', speed: Math.round(speed) });
    if (ball.isGuttered && !wasGuttered && ball.y < BACK_ROW - 4)
      world.cue({ kind: 'gutter', seat: state.turn });
    if (isSpent(ball, state.rollTicks)) state.settleTicks += 1;
    if (state.settleTicks >= SETTLE_TICKS) count(state, world);
  },
  seenBy: (state) => state,
  places: (state) =>
    isDone(state) ? placesBy(state.sheets.map((_, seat) => totalOf(state, seat))) : undefined,
};
