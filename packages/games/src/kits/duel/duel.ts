/** A game for two seats, against the computer or a friend. Seat 0 moves first. */
import { at, type Meta, type Rng, type Status } from '@playloft/engine/rules';
import { type Board, type Mind, weighNext } from './search';

export type Strength = 'easy' | 'medium' | 'hard';
export type DuelOptions = { opponent: Strength | 'friend'; first: 'you' | 'rival' };

export interface Duel<Position, Ply> {
  position: Position;
  turn: number;
  lastPly: Ply | null;
  plyCount: number;
  opponent: DuelOptions['opponent'];
  playerSeat: number;
  /** What the computer makes of each move that it has weighed so far: one more each tick. */
  weights: number[];
  thinkingTicks: number;
  outcome: 0 | 1 | 'draw' | null;
}

export const DUEL_OPTIONS: Meta<DuelOptions>['options'] = {
  opponent: {
    label: 'Opponent',
    ladder: 'rival',
    default: 'easy',
    choices: [
      { value: 'easy', label: 'Easy' },
      { value: 'medium', label: 'Medium' },
      { value: 'hard', label: 'Hard' },
      { value: 'friend', label: 'Two players', local: true },
    ],
  },
  first: {
    label: 'First move',
    default: 'you',
    choices: [
      { value: 'you', label: 'You' },
      { value: 'rival', label: 'Opponent' },
    ],
  },
};

const WORTH = { easy: 1, medium: 2, hard: 4, friend: 1 };
const POINTS = { draw: 200, win: 500 };
const LEAST_THINKING_TICKS = 45;

export function startDuel<Position, Ply>(
  position: Position,
  { opponent, first }: DuelOptions,
): Duel<Position, Ply> {
  return {
    position,
    opponent,
    turn: 0,
    lastPly: null,
    plyCount: 0,
    playerSeat: first === 'you' ? 0 : 1,
    weights: [],
    thinkingTicks: 0,
    outcome: null,
  };
}

export function isPlayersTurn({
  outcome,
  opponent,
  turn,
  playerSeat,
}: Duel<unknown, unknown>): boolean {
  return outcome === null && (opponent === 'friend' || turn === playerSeat);
}

export function playPly<Position, Ply>(
  board: Board<Position, Ply>,
  duel: Duel<Position, Ply>,
  ply: Ply,
): void {
  duel.position = board.after(duel.position, ply);
  duel.lastPly = ply;
  duel.plyCount += 1;
  if (board.plies(duel.position).length === 0)
    duel.outcome = board.isLost(duel.position) ? (duel.turn === 0 ? 0 : 1) : 'draw';
  duel.turn = 1 - duel.turn;
}

/** One tick of the computer's thought. It gives the move once that is decided. */
export function think<Position, Ply>(
  board: Board<Position, Ply>,
  duel: Duel<Position, Ply>,
  mindOf: (strength: Strength) => Mind<Position>,
  rng: Rng,
): Ply | undefined {
  const { opponent, position, weights } = duel;
  if (opponent === 'friend') return undefined;
  const plies = board.plies(position);
  duel.thinkingTicks += 1;
  if (weights.length < plies.length)
    weights.push(weighNext(board, position, weights, mindOf(opponent), rng));
  if (weights.length < plies.length || duel.thinkingTicks < LEAST_THINKING_TICKS) return undefined;
  duel.weights = [];
  duel.thinkingTicks = 0;
  return at(plies, weights.indexOf(Math.max(...weights)));
}

/** `earned` counts whatever the outcome, and `swiftness` only in a win. */
export function statusOfDuel(
  duel: Duel<unknown, unknown>,
  earned: number,
  swiftness: number,
): Status {
  const { outcome, opponent, playerSeat } = duel;
  const scored = (points: number): number => (earned + points) * WORTH[opponent];
  if (outcome === null)
    return { phase: isPlayersTurn(duel) ? 'waiting' : 'running', score: scored(0) };
  if (outcome === 'draw') return { phase: 'drawn', score: scored(POINTS.draw) };
  if (opponent !== 'friend' && outcome !== playerSeat) return { phase: 'lost', score: scored(0) };
  return { phase: 'won', score: scored(POINTS.win + Math.max(0, swiftness)) };
}
