/** Circle Spin Challenge: turn a ring of colours so that each incoming ball meets its own. */
import {
  type MoveOf,
  moves,
  range,
  type Rng,
  type Rules,
  type World,
} from '@playloft/engine/rules';
import { BALLS_A_WAVE, flightTicksAt, gapTicksAt, waveAt } from './waves';

export const LIVES = 3;
/** A trickster shows its true colour once this share of its flight is left. */
export const REVEAL_SHARE = 0.5;
const REST_TICKS = 70;
const POINTS_A_BALL = 10;
const CATCHES_A_MULTIPLIER = 5;
const TOP_MULTIPLIER = 8;

export interface Ball {
  /** The side that it comes from, in segments clockwise from the top. */
  lane: number;
  /** Null for a rainbow, which any segment catches. */
  color: number | null;
  disguise: number | null;
  ticksLeft: number;
}

export interface State {
  begun: boolean;
  wave: number;
  /** How many segments clockwise the ring has been turned. */
  turned: number;
  /** The rest of the wave, nearest first. */
  balls: Ball[];
  streak: number;
  caught: number;
  lives: number;
  score: number;
}

const move = moves.fields({ turn: moves.union([moves.literal(-1), moves.literal(1)]) });
export type Move = MoveOf<typeof move>;

export type Cue = { kind: 'turned' | 'wave' } | { kind: 'met'; ball: Ball; points: number };

export function colorFacing({ wave, turned }: State, lane: number): number {
  const { segments } = waveAt(wave);
  return (((lane - turned) % segments) + segments) % segments;
}

export function shownColor({ wave }: State, ball: Ball): number | null {
  return ball.ticksLeft > REVEAL_SHARE * flightTicksAt(wave)
    ? (ball.disguise ?? ball.color)
    : ball.color;
}

export function multiplierOf({ streak }: State): number {
  return Math.min(TOP_MULTIPLIER, 1 + Math.floor(streak / CATCHES_A_MULTIPLIER));
}

function launchWave(wave: number, rng: Rng): Ball[] {
  const { segments, allRound, tricksters, rainbows } = waveAt(wave);
  const otherThan = (color: number): number => (color + rng.int(1, segments - 1)) % segments;
  let needed = 0;
  return range(BALLS_A_WAVE).map((index) => {
    // Each ball needs the ring somewhere new, so standing still catches nothing.
    needed = otherThan(needed);
    const lane = allRound ? rng.int(0, segments - 1) : 0;
    const color = (lane + needed) % segments;
    const ticksLeft =
      flightTicksAt(wave) + index * gapTicksAt(wave) + (wave > 0 ? REST_TICKS : -40);
    if (rng.chance(rainbows)) return { lane, color: null, disguise: null, ticksLeft };
    return { lane, color, disguise: rng.chance(tricksters) ? otherThan(color) : null, ticksLeft };
  });
}

function meet(state: State, ball: Ball, { cue }: World<Cue>): void {
  const caught = ball.color === null || ball.color === colorFacing(state, ball.lane);
  const points = caught ? POINTS_A_BALL * multiplierOf(state) : 0;
  state.streak = caught ? state.streak + 1 : 0;
  state.caught += Number(caught);
  state.lives -= Number(!caught);
  state.score += points;
  cue({ kind: 'met', ball, points });
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start: (rng) => ({
    begun: false,
    wave: 0,
    turned: 0,
    balls: launchWave(0, rng),
    streak: 0,
    caught: 0,
    lives: LIVES,
    score: 0,
  }),

  play(state, { turn }, { cue }) {
    state.begun = true;
    state.turned += turn;
    cue({ kind: 'turned' });
    return true;
  },

  tick(state, world) {
    for (const ball of state.balls) ball.ticksLeft -= 1;
    const [nearest, ...rest] = state.balls;
    if (nearest && nearest.ticksLeft > 0) return;
    if (nearest) {
      state.balls = rest;
      return meet(state, nearest, world);
    }
    Object.assign(state, {
      wave: state.wave + 1,
      turned: 0,
      balls: launchWave(state.wave + 1, world.rng),
    });
    world.cue({ kind: 'wave' });
  },

  status: ({ begun, lives, score }) => ({
    phase: lives === 0 ? 'lost' : begun ? 'running' : 'waiting',
    score,
  }),
};
