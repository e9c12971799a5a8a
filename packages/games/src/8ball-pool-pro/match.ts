/** Eight-ball for two seats. Seat 0 breaks. */
import { at, type MatchRules, placesWonBy, type World } from '@playloft/engine/rules';
import { roll } from '../kits/billiards/physics';
import {
  attempt,
  type Attempt,
  type Knock,
  knockOf,
  playShot,
  type Shot,
} from '../kits/billiards/shots';
import { CUE } from '../kits/billiards/table';
import type { Position } from './planner';
import {
  type Group,
  groupOf,
  judge,
  note,
  type Notes,
  openNotes,
  otherGroup,
  type Ruling,
  targetsFor,
} from './referee';
import { canPlaceCueBall, EIGHT, FOOT_SPOT, HEAD_STRING, rack, respot } from './table';

const POINTS = { ball: 100, run: 25, foul: -50, win: 1000, rivalBallLeft: 100 };

type Step =
  | { kind: 'aiming' }
  | { kind: 'rolling'; notes: Notes }
  | { kind: 'over'; winner: number; earlyEight: boolean };

/** Its `group` is that of the seat whose turn it is. */
export interface Played extends Position {
  seat: number;
  step: Step;
  /** Balls potted in this visit to the table. */
  run: number;
  /** Seat 0's figures. */
  tally: { points: number; shots: number; potted: number; longestRun: number };
}

export type Cue =
  | Knock
  | {
      kind: 'ruled';
      seat: number;
      ruling: Ruling;
      claimed: boolean;
      points: number;
      isFoul: boolean;
      /** How many of the player's own balls this shot potted, and her whole visit. */
      own: number;
      run: number;
    };

export function groupOfSeat(state: Played, seat: number): Group | null {
  return seat === state.seat ? state.group : otherGroup(state.group);
}

function shoot(state: Played, shot: Shot, { cue }: World<Cue>): void {
  state.step = { kind: 'rolling', notes: openNotes(state.balls, state.group) };
  playShot(state.balls, shot);
  state.inHand = false;
  const { x, y } = at(state.balls, CUE);
  cue({ kind: 'struck', shot, at: { x, y } });
}

function creditPlayer(state: Played, { potted }: Notes, { foul, group, ending }: Ruling): number {
  const { tally } = state;
  const own = foul
    ? []
    : potted.filter((number) => groupOf(number) && groupOf(number) !== otherGroup(group));
  let points = foul ? Math.max(POINTS.foul, -tally.points) : 0;
  for (const _ of own) points += POINTS.ball + POINTS.run * state.run++;
  if (ending === 'won') {
    const left = targetsFor(state.balls, otherGroup(group)).filter((number) => number !== EIGHT);
    points += POINTS.win + POINTS.rivalBallLeft * left.length;
  }
  tally.points += points;
  tally.shots += 1;
  tally.potted += own.length;
  tally.longestRun = Math.max(tally.longestRun, state.run);
  return points;
}

function endShot(state: Played, notes: Notes, { cue }: World<Cue>): void {
  const { seat, balls } = state;

  const ruling = judge(notes, state.group, state.isBreak);
  const pottedBefore = state.tally.potted;
  const points = seat === 0 ? creditPlayer(state, notes, ruling) : 0;
  const feats = {
    isFoul: ruling.foul !== null,
    own: state.tally.potted - pottedBefore,
    run: state.run,
  };
  cue({ kind: 'ruled', seat, ruling, claimed: ruling.group !== state.group, points, ...feats });
  state.group = ruling.group;
  state.isBreak = false;
  if (ruling.ending) {
    const earlyEight = ruling.ending === 'lost';
    state.step = { kind: 'over', winner: earlyEight ? 1 - seat : seat, earlyEight };
    return;
  }

  if (notes.potted.includes(EIGHT)) respot(balls, EIGHT, FOOT_SPOT.x);
  if (notes.potted.includes(CUE)) respot(balls, CUE, HEAD_STRING);
  if (!ruling.shootsAgain) {
    Object.assign(state, { seat: 1 - seat, group: otherGroup(state.group), run: 0 });
    state.inHand = ruling.foul !== null;
  }
  state.step = { kind: 'aiming' };
}

function rollOn(state: Played, notes: Notes, world: World<Cue>): void {
  const moving = roll(state.balls, (impact) => {
    note(notes, impact);
    world.cue(knockOf(impact));
  });
  if (!moving) endShot(state, notes, world);
}

export const match: MatchRules<Played, Attempt, Played, Cue> = {
  version: 1,
  move: attempt,

  start: (rng) => ({
    balls: rack(rng),
    group: null,
    isBreak: true,
    inHand: true,

    seat: 0,
    step: { kind: 'aiming' },
    run: 0,
    tally: { points: 0, shots: 0, potted: 0, longestRun: 0 },
  }),

  toMove: ({ step, seat }) => (step.kind === 'aiming' ? [seat] : []),

  play(state, _seat, shot, world) {
    const spot = 'from' in shot ? shot.from : null;
    if (spot && !(state.inHand && canPlaceCueBall(state.balls, spot, state.isBreak))) return false;
    shoot(state, { ...shot, from: spot }, world);
    return true;
  },

  tick(state, world) {
    if (state.step.kind === 'rolling') rollOn(state, state.step.notes, world);
  },

  seenBy: (state) => state,

  places: ({ step }) => (step.kind === 'over' ? placesWonBy(step.winner, 2) : undefined),
};
