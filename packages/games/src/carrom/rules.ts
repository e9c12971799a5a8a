/** Carrom for two seats. Seat 0 plays white and breaks; seat 1 is the computer or a friend. */
import { type MoveOf, moves, type Rules, type Vec, type World } from '@playloft/engine/rules';
import { ANGLE_STEPS, type ComputerStep, FULL_POWER, ponder } from '../kits/table/aiming';
import { isVacant } from '../kits/table/table';
import {
  BASE_REACH_MM,
  flick,
  freePlaces,
  type Kind,
  type Piece,
  setUp,
  type Shot,
  slide,
  STRIKER_RADIUS,
  strikerAt,
} from './board';
import type { Options } from './meta';
import { ideasFor, type Rival, RIVALS, worthOf } from './planner';
import { judge, pocketed, type Position, type Ruling } from './referee';

const POINTS = { piece: 100, queen: 300, win: 1000, rivalPieceLeft: 100 };
export const PIECES_A_SIDE = 9;

export type Step =
  | { kind: 'aiming' }
  | ComputerStep<Shot>
  | { kind: 'sliding'; striker: Piece; down: Kind[] }
  | { kind: 'over'; winner: number };

export interface State extends Position {
  opponent: Options['opponent'];
  step: Step;
  /** Seat 0's strikes. */
  strikes: number;
}

const move = moves.fields({
  seat: moves.int(0, 1),
  place: moves.int(-BASE_REACH_MM, BASE_REACH_MM),
  angle: moves.int(0, ANGLE_STEPS - 1),
  power: moves.int(1, FULL_POWER),
});
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'flicked'; at: Vec; power: number }
  | { kind: 'disc' | 'cushion'; speed: number }
  | { kind: 'pocketed'; piece: Kind; at: Vec; pocket: number }
  | ({ kind: 'ruled' } & Ruling);

export function rivalOf({ opponent }: State): Rival | undefined {
  return opponent === 'friend' ? undefined : RIVALS[opponent];
}

function strike(state: State, shot: Shot, { cue }: World<Cue>): void {
  const striker = flick(state.seat, shot);
  state.step = { kind: 'sliding', striker, down: [] };
  if (state.seat === 0) state.strikes += 1;
  cue({ kind: 'flicked', at: { x: striker.x, y: striker.y }, power: shot.power });
}

function endStrike(state: State, down: Kind[], { rng, cue }: World<Cue>): void {
  const ruling = judge(state, down);
  const rival = rivalOf(state);
  const next = ruling.strikesAgain ? state.seat : 1 - state.seat;
  // A player whose whole base line is covered by pieces cannot strike, and misses the turn.
  if (freePlaces(state.coins, next, 10).length > 0) state.seat = next;
  if (ruling.winner !== null) state.step = { kind: 'over', winner: ruling.winner };
  else if (rival && state.seat === 1)
    state.step = { kind: 'thinking', ideas: ideasFor(state, rival, rng), worths: [] };
  else state.step = { kind: 'aiming' };
  cue({ kind: 'ruled', ...ruling });
}

function slideOn(
  state: State,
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

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (rng, { options }) => ({
    coins: setUp(rng),
    seat: 0,
    queenOwner: null,
    covering: false,
    owed: [0, 0],
    opponent: options.opponent,
    step: { kind: 'aiming' },
    strikes: 0,
  }),

  play(state, { seat, ...shot }, world) {
    if (state.step.kind !== 'aiming' || seat !== state.seat) return false;
    if (!isVacant(state.coins, strikerAt(seat, shot.place), STRIKER_RADIUS)) return false;
    strike(state, shot, world);
    return true;
  },

  tick(state, world) {
    const { step } = state;
    const rival = rivalOf(state);
    if (step.kind === 'sliding') slideOn(state, step, world);
    if (step.kind === 'lining-up' && --step.ticksLeft === 0) strike(state, step.shot, world);
    if (step.kind === 'thinking' && rival)
      state.step = ponder(step, (shot) => worthOf(state, shot), rival, world.rng);
  },

  status(state) {
    const { step, coins, queenOwner } = state;
    const rival = rivalOf(state);
    const won = step.kind === 'over' && step.winner === 0;
    const winnings = won
      ? POINTS.win + POINTS.rivalPieceLeft * (PIECES_A_SIDE - pocketed(coins, 'black').length)
      : 0;
    const points =
      POINTS.piece * pocketed(coins, 'white').length +
      (queenOwner === 0 ? POINTS.queen : 0) +
      winnings;
    const score = points * (rival?.worth ?? 1);
    if (step.kind === 'over') return { phase: won || !rival ? 'won' : 'lost', score };
    return { phase: step.kind === 'aiming' ? 'waiting' : 'running', score };
  },
};
