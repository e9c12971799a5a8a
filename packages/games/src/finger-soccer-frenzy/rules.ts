/** Finger Soccer Frenzy: take turns to flick a disc, and be first to three goals. */
import {
  at,
  type MoveOf,
  moves,
  range,
  type Rules,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { ANGLE_STEPS, type ComputerStep, FULL_POWER, ponder } from '../kits/table/aiming';
import { type Disc, isVacant } from '../kits/table/table';
import { ideasFor, type Strength, STRENGTHS, worthOf } from './coach';
import {
  BALL,
  type Flick,
  type Formation,
  FORMATIONS,
  launch,
  lineUp,
  PITCH,
  PLAYER_RADIUS,
  scorerOf,
  seatOf,
  slide,
} from './pitch';

export const GOALS_TO_WIN = 3;
export const FLICKS = 40;
export const LEAST_POWER = 8;
const CELEBRATION_TICKS = 75;
/** The computer lines up this many times faster than at pool, as a match has many turns. */
const BRISKNESS = 2;
const POINTS = { goal: 200, win: 600, cleanSheet: 300, spareFlick: 15 };

type Step =
  | { kind: 'aiming' }
  | { kind: 'sliding' }
  | { kind: 'celebrating'; scorer: number; ticksLeft: number }
  | ComputerStep<Flick>;

export interface State {
  opponent: Strength | 'friend';
  formations: Formation[];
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

export const isFullTime = ({ goals, flicks }: State): boolean =>
  Math.max(...goals) >= GOALS_TO_WIN || flicks >= FLICKS;

function flick(state: State, played: Flick, { cue }: World<Cue>): void {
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
      spots.find((spot) => isVacant(discs, spot, PLAYER_RADIUS)),
    );
  }
}

function beginTurn(state: State, seat: number, isKickOff: boolean): void {
  const { opponent } = state;
  Object.assign(state, { seat, isKickOff, flicks: state.flicks + 1, step: { kind: 'aiming' } });
  if (isFullTime(state)) return;
  if (isKickOff) state.discs = lineUp(state.formations);
  clearGoals(state.discs);
  if (seat === 1 && opponent !== 'friend')
    state.step = {
      kind: 'thinking',
      ideas: ideasFor(state.discs, seat, STRENGTHS[opponent].ideas),
      worths: [],
    };
}

function watchSlide(state: State, { cue }: World<Cue>): void {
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

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { options }) {
    const opponent = options.opponent as State['opponent'];
    const chosen = options.formation as Formation;
    const formations = [
      chosen,
      opponent === 'friend' ? chosen : rng.pick(Object.keys(FORMATIONS) as Formation[]),
    ];
    return {
      opponent,
      formations,
      discs: lineUp(formations),
      seat: 0,
      step: { kind: 'aiming' },
      isKickOff: true,
      flicks: 0,
      goals: [0, 0],
    };
  },

  play(state, played, world) {
    if (state.step.kind !== 'aiming' || seatOf(played.disc) !== state.seat) return false;
    flick(state, played, world);
    return true;
  },

  tick(state, world) {
    const { step, discs, opponent } = state;
    if (step.kind === 'sliding') watchSlide(state, world);
    if (step.kind === 'thinking' && opponent !== 'friend') {
      state.step = ponder(
        step,
        (idea) => worthOf(discs, 1, idea, state.isKickOff),
        STRENGTHS[opponent],
        world.rng,
      );
    }
    if (step.kind === 'lining-up') {
      step.ticksLeft -= BRISKNESS;
      if (step.ticksLeft <= 0) flick(state, step.shot, world);
    }
    if (step.kind !== 'celebrating') return;
    // The net soaks up the shot.
    Object.assign(at(discs, BALL), { vx: 0.6 * at(discs, BALL).vx, vy: 0.6 * at(discs, BALL).vy });
    slide(discs);
    step.ticksLeft -= 1;
    if (step.ticksLeft === 0) beginTurn(state, 1 - step.scorer, true);
  },

  status(state) {
    const { opponent, goals, flicks, step } = state;
    const [scored, conceded] = [at(goals, 0), at(goals, 1)];
    const worth = opponent === 'friend' ? 1 : STRENGTHS[opponent].worth;
    const score = worth * POINTS.goal * (opponent === 'friend' ? scored + conceded : scored);
    if (step.kind !== 'aiming') return { phase: 'running', score };
    if (!isFullTime(state)) return { phase: 'waiting', score };
    if (scored === conceded) return { phase: 'drawn', score };
    if (scored < conceded) return { phase: opponent === 'friend' ? 'won' : 'lost', score };
    const bonus =
      POINTS.win + (conceded === 0 ? POINTS.cleanSheet : 0) + POINTS.spareFlick * (FLICKS - flicks);
    return { phase: 'won', score: score + worth * bonus };
  },
};
