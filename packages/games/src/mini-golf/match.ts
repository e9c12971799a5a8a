/** Hole in None: each player putts out in turn, and a clover takes a stroke off. Fewest strokes wins. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  placesBy,
  range,
  sum,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { castFrom } from '../kits/couch/company';
import type { RivalOptions } from '../kits/pastimes/table';
import { type Ball, BEATS, FULL_POWER, FULL_TURN, roll, struck, type Touch } from './ball';
import { type Green, greenOf } from './green';
import { ROUNDS } from './holes';
import { type Member, rivalAt } from './rivals';

export const GOLFERS = ['rabbit', 'frog', 'raccoon', 'mouse'] as const;
type Guest = (typeof GOLFERS)[number];
export type Golfer = Guest | Member;
export type Options = RivalOptions & { golfer: Guest };

/** After this many strokes she picks up, and takes one more. */
export const MOST_STROKES = 6;
export const PAUSE_TICKS = 70;

/** `beat` is where the mills stood as she struck, since they turn while she aims. */
const move = moves.fields({
  angle: moves.int(0, FULL_TURN - 1),
  power: moves.int(1, FULL_POWER),
  beat: moves.int(0, BEATS - 1),
});
export type Move = MoveOf<typeof move>;

export interface State {
  level: number;
  golfers: Golfer[];
  /** For each seat, its strokes on each hole that it has finished. */
  cards: number[][];
  turn: number;
  strokes: number;
  hasClover: boolean;
  /** Where the ball lay before the last stroke, or lies now. */
  lie: Vec;
  ball: Ball | null;
  beat: number;
  /** Counts down after a ball is holed or picked up. */
  pauseTicks: number;
}

export type Cue =
  | { kind: 'putt'; seat: number; power: number }
  | { kind: Touch | 'splash' | 'stopped'; seat: number }
  | { kind: 'holed'; seat: number; strokes: number; underPar: number }
  | { kind: 'pickedUp'; seat: number };

export function holesOf({ level }: State): number[] {
  return at(ROUNDS, level - 1).holes;
}

/** The hole in play, or the last one. */
export function holeOf(state: State): number {
  const holes = holesOf(state);
  return at(
    holes,
    Math.min(holes.length - 1, at(state.cards, state.turn).length - Number(state.pauseTicks > 0)),
  );
}

export const greenNow = (state: State): Green => greenOf(holeOf(state));

const isDone = (state: State): boolean =>
  state.pauseTicks === 0 && state.cards.every(({ length }) => length === holesOf(state).length);

function tickBall(state: State, ball: Ball, { cue }: World<Cue>): void {
  const { turn: seat } = state;
  const green = greenNow(state);
  const ending = roll(ball, green, state.beat, (kind) => {
    if (kind === 'clover' && state.hasClover) return;
    state.hasClover ||= kind === 'clover';
    cue({ kind, seat });
  });
  if (!ending) return;
  state.ball = null;
  if (ending === 'sunk') state.strokes += 1;
  else state.lie = { x: ball.x, y: ball.y };
  if (ending !== 'holed') cue({ kind: ending === 'sunk' ? 'splash' : 'stopped', seat });
  if (ending !== 'holed' && state.strokes < MOST_STROKES) return;
  const strokes = (ending === 'holed' ? state.strokes : MOST_STROKES + 1) - Number(state.hasClover);
  at(state.cards, seat).push(strokes);
  state.pauseTicks = PAUSE_TICKS;
  cue(
    ending === 'holed'
      ? { kind: 'holed', seat, strokes, underPar: green.par - strokes }
      : { kind: 'pickedUp', seat },
  );
}

export const match: MatchRules<State, Move, State, Cue, Options> = {
  version: 1,
  move,
  start(rng, { seats, options, level = 1 }) {
    const { tee } = greenOf(at(at(ROUNDS, level - 1).holes, 0));
    const golfers = castFrom<Golfer>(GOLFERS, options.golfer, seats);
    if (options.opponent !== 'friend') golfers[1] = rivalAt(level).member;
    const lie = { x: tee.x + rng.range(-0.3, 0.3), y: tee.y };
    return {
      level,
      golfers,
      cards: range(seats).map(() => []),
      turn: 0,
      strokes: 0,
      hasClover: false,
      lie,
      ball: null,
      beat: 0,
      pauseTicks: 0,
    };
  },
  toMove: (state) => (state.ball || state.pauseTicks > 0 || isDone(state) ? [] : [state.turn]),
  play(state, seat, { angle, power, beat }, { cue }) {
    Object.assign(state, {
      ball: struck(state.lie, angle, power),
      beat,
      strokes: state.strokes + 1,
    });
    cue({ kind: 'putt', seat, power });
    return true;
  },
  tick(state, world) {
    state.beat = (state.beat + 1) % BEATS;
    if (state.ball) return tickBall(state, state.ball, world);
    state.pauseTicks -= 1;
    if (state.pauseTicks > 0 || isDone(state)) return;
    Object.assign(state, {
      turn: (state.turn + 1) % state.cards.length,
      strokes: 0,
      hasClover: false,
    });
    const { tee } = greenNow(state);
    state.lie = { x: tee.x + world.rng.range(-0.3, 0.3), y: tee.y };
  },
  seenBy: (state) => state,
  places: (state) => (isDone(state) ? placesBy(state.cards.map((card) => -sum(card))) : undefined),
};
