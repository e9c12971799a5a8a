/** Carrom for two seats. Seat 0 plays white and breaks. */
import { type MatchRules, moves, placesWonBy, type Vec, type World } from '@playloft/engine/rules';
import { ANGLE_STEPS, FULL_POWER } from '../kits/table/aiming';
import { isVacant } from '../kits/table/table';
import {
  BASE_REACH_MM,
  colorOf,
  flick,
  freePlaces,
  type Kind,
  type Piece,
  setUp,
  type Shot,
  sideOf,
  slide,
  STRIKER_RADIUS,
  strikerAt,
} from './board';
import { judge, type Position, type Ruling } from './referee';

type Step =
  | { kind: 'aiming' }
  | { kind: 'sliding'; striker: Piece; down: Kind[] }
  | { kind: 'over'; winner: number };

export interface Played extends Position {
  step: Step;
  /** Seat 0's strikes. */
  strikes: number;
}

export const move = moves.fields({
  place: moves.int(-BASE_REACH_MM, BASE_REACH_MM),
  angle: moves.int(0, ANGLE_STEPS - 1),
  power: moves.int(1, FULL_POWER),
});

export type Cue =
  | { kind: 'flicked'; at: Vec; power: number }
  | { kind: 'disc' | 'cushion'; speed: number }
  | { kind: 'pocketed'; piece: Kind; at: Vec; pocket: number }
  | ({ kind: 'ruled'; seat: number; own: number } & Ruling);

function strike(state: Played, shot: Shot, { cue }: World<Cue>): void {
  const striker = flick(sideOf(state), shot);
  state.step = { kind: 'sliding', striker, down: [] };
  if (state.seat === 0) state.strikes += 1;
  cue({ kind: 'flicked', at: { x: striker.x, y: striker.y }, power: shot.power });
}

function endStrike(state: Played, down: Kind[], { cue }: World<Cue>): void {
  const { seat } = state;
  const ruling = judge(state, down);
  const own = ruling.call === 'foul' ? 0 : down.filter((kind) => kind === colorOf(seat)).length;

  const next = ruling.strikesAgain
    ? { seat }
    : { seat: 1 - seat, ...(state.side !== undefined && { side: (state.side + 1) % 4 }) };
  // A player whose whole base line is covered by pieces cannot strike, and misses the turn.
  if (freePlaces(state.coins, sideOf({ ...state, ...next }), 10).length > 0)
    Object.assign(state, next);
  state.step =
    ruling.winner === null ? { kind: 'aiming' } : { kind: 'over', winner: ruling.winner };
  cue({ kind: 'ruled', seat, own, ...ruling });
}

function slideOn(
  state: Played,
  { striker, down }: Extract<Step, { kind: 'sliding' }>,
  world: World<Cue>,
): void {
  const moving = slide([striker, ...state.coins], (impact) => {
    const { x, y, kind } = impact.disc;
    if (impact.kind !== 'pocket') return world.cue({ kind: impact.kind, speed: impact.speed });
    down.push(kind);
    world.cue({ kind: 'pocketed', piece: kind, at: { x, y }, pocket: impact.pocket });
  });
  if (!moving) endStrike(state, down, world);
}

export const match: MatchRules<Played, Shot, Played, Cue> = {
  version: 1,
  move,

  start: (rng) => ({
    coins: setUp(rng),
    seat: 0,
    queenOwner: null,
    covering: false,
    owed: [0, 0],

    step: { kind: 'aiming' },
    strikes: 0,
  }),

  toMove: ({ step, seat }) => (step.kind === 'aiming' ? [seat] : []),

  play(state, _seat, shot, world) {
    if (!isVacant(state.coins, strikerAt(sideOf(state), shot.place), STRIKER_RADIUS)) return false;
    strike(state, shot, world);
    return true;
  },

  tick(state, world) {
    if (state.step.kind === 'sliding') slideOn(state, state.step, world);
  },

  seenBy: (state) => state,

  places: ({ step }) => (step.kind === 'over' ? placesWonBy(step.winner, 2) : undefined),
};
