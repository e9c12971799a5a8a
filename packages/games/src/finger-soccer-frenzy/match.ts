/** Finger Soccer Frenzy: take turns to flick a disc, and be first to three goals. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  placesBy,
  range,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { ANGLE_STEPS, FULL_POWER } from '../kits/table/aiming';
import { type Disc, isVacant } from '../kits/table/table';
import type { Build } from './builds';
import {
  BALL,
  type Flick,
  type Formation,
  launch,
  lineUp,
  PITCH,
  scorerOf,
  seatOf,
  slide,
} from './pitch';

export const GOALS_TO_WIN = 3;
export const FLICKS = 40;
export const LEAST_POWER = 8;
const CELEBRATION_TICKS = 75;

type Step =
  | { kind: 'aiming' }
  | { kind: 'sliding' }
  | { kind: 'celebrating'; scorer: number; ticksLeft: number };

export interface Played {
  formations: Formation[];
  builds?: Build[];
  discs: Disc[];
  seat: number;
  step: Step;
  isKickOff: boolean;
  flicks: number;
  goals: number[];
}

const move = moves.fields({
  disc: moves.int(0, BALL - 1),
  angle: moves.int(0, ANGLE_STEPS - 1),
  power: moves.int(LEAST_POWER, FULL_POWER),
});
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'flick' }
  | { kind: 'impact'; spot: Vec; speed: number; board: boolean }
  | { kind: 'goal'; seat: number; counts: boolean };

export const isFullTime = ({ goals, flicks }: Played): boolean =>
  Math.max(...goals) >= GOALS_TO_WIN || flicks >= FLICKS;

export function kickOff(formations: Formation[], builds?: Build[]): Played {
  return {
    formations,
    builds,
    discs: lineUp(formations, builds),
    seat: 0,
    step: { kind: 'aiming' },
    isKickOff: true,
    flicks: 0,
    goals: [0, 0],
  };
}

function flick(state: Played, played: Flick, { cue }: World<Cue>): void {
  launch(state.discs, played);
  state.step = { kind: 'sliding' };
  cue({ kind: 'flick' });
}

/** A disc left inside a goal would block it for good, so it is put back in front. */
function clearGoals(discs: readonly Disc[]): void {
  for (const disc of discs.slice(0, BALL).filter(({ y }) => Math.abs(y) > PITCH.halfLength)) {
    const spots = range(30).map((place) => ({
      x: (place % 2 ? -1 : 1) * (75 + 40 * (Math.floor(place / 2) % 2)),
      y: Math.sign(disc.y) * (170 - 40 * Math.floor(place / 4)),
    }));
    Object.assign(
      disc,
      spots.find((spot) => isVacant(discs, spot, disc.radius)),
    );
  }
}

function beginTurn(state: Played, seat: number, isKickOff: boolean): void {
  Object.assign(state, { seat, isKickOff, flicks: state.flicks + 1, step: { kind: 'aiming' } });
  if (isFullTime(state)) return;
  if (isKickOff) state.discs = lineUp(state.formations, state.builds);
  clearGoals(state.discs);
}

function watchSlide(state: Played, { cue }: World<Cue>): void {
  const isMoving = slide(state.discs, ({ disc, normal, speed, kind }) =>
    cue({
      kind: 'impact',
      spot: vec.subtract(disc, vec.scale(normal, disc.radius)),
      speed,
      board: kind === 'cushion',
    }),
  );
  const scorer = scorerOf(state.discs);
  if (scorer === undefined) {
    if (!isMoving) beginTurn(state, 1 - state.seat, false);
    return;
  }
  const counts = !state.isKickOff || scorer !== state.seat;
  if (counts) state.goals[scorer] = at(state.goals, scorer) + 1;
  state.step = { kind: 'celebrating', scorer, ticksLeft: CELEBRATION_TICKS };
  cue({ kind: 'goal', seat: scorer, counts });
}

export const match: MatchRules<Played, Move, Played, Cue> = {
  version: 1,
  move,

  start: (_rng, { options }) => kickOff(range(2).map(() => options.formation as Formation)),

  toMove: (state) => (state.step.kind === 'aiming' && !isFullTime(state) ? [state.seat] : []),

  play(state, seat, played, world) {
    if (seatOf(played.disc) !== seat) return false;
    flick(state, played, world);
    return true;
  },

  tick(state, world) {
    const { step, discs } = state;
    if (step.kind === 'sliding') watchSlide(state, world);
    if (step.kind !== 'celebrating') return;
    // The net soaks up the shot.
    Object.assign(at(discs, BALL), { vx: 0.6 * at(discs, BALL).vx, vy: 0.6 * at(discs, BALL).vy });
    slide(discs);
    step.ticksLeft -= 1;
    if (step.ticksLeft === 0) beginTurn(state, 1 - step.scorer, true);
  },

  seenBy: (state) => state,

  places: (state) =>
    state.step.kind === 'aiming' && isFullTime(state) ? placesBy(state.goals) : undefined,
};
