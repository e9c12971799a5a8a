/** A duel as a run, against the computer or a friend. */
import {
  at,
  type MatchRules,
  type Meta,
  opponentOption,
  type Rules,
  seatedRules,
  type Strength,
} from '@playloft/engine/rules';
import { t } from '../messages';
import type { Duel } from './duel';
import { type Board, type Mind, weighNext } from './search';

export type DuelOptions = { opponent: Strength | 'friend'; first: 'you' | 'rival' };

export type SeatedDuel<State = Duel<unknown, unknown>> = State & {
  opponent: DuelOptions['opponent'];
  playerSeat: number;
  /** What the computer makes of each move that it has weighed so far: one more each tick. */
  weights: number[];
  thinkingTicks: number;
};

export interface DuelTable<State, Position, Ply, Move, Logged> {
  board: Board<Position, Ply>;
  /** The match's move, with its seat. */
  move: Rules<State, Logged>['move'];
  moveIn(this: void, logged: Logged): Move;
  mindOf(state: State, strength: Strength): Mind<Position>;
  /** `earned` counts whatever the outcome, and `swiftness` only in a win. */
  points(state: SeatedDuel<State>): { earned: number; swiftness: number };
}

export const DUEL_OPTIONS: Meta<DuelOptions>['options'] = {
  opponent: opponentOption(),
  first: {
    label: t('First move'),
    default: 'you',
    choices: [
      { value: 'you', label: t('You') },
      { value: 'rival', label: t('Opponent') },
    ],
  },
};

const WORTH = { easy: 1, medium: 2, hard: 4, friend: 1 };
const POINTS = { draw: 200, win: 500 };
const LEAST_THINKING_TICKS = 45;

function isComputer({ opponent, playerSeat }: SeatedDuel, seat: number): boolean {
  return opponent !== 'friend' && seat !== playerSeat;
}

export function isPlayersTurn(duel: SeatedDuel): boolean {
  return duel.outcome === null && !isComputer(duel, duel.turn);
}

function prizeOf(duel: SeatedDuel, swiftness: number): number {
  if (duel.outcome === 'draw') return POINTS.draw;
  if (duel.outcome === null || isComputer(duel, duel.outcome)) return 0;
  return POINTS.win + Math.max(0, swiftness);
}

export function duelRules<
  State extends Duel<Position, Ply>,
  Position,
  Ply,
  Move,
  Logged extends { seat: number },
  Cue,
>(
  match: MatchRules<State, Move, State, Cue>,
  table: DuelTable<State, Position, Ply, Move, Logged>,
): Rules<SeatedDuel<State>, Logged, Cue, DuelOptions> {
  return seatedRules<State, SeatedDuel<State>, Move, Logged, Cue, DuelOptions>(match, {
    move: table.move,
    moveIn: (logged, seat) => (logged.seat === seat ? table.moveIn(logged) : undefined),
    start(rng, { options }) {
      const { opponent, first } = options;
      const duel = match.start(rng, { seats: 2, options });
      const { position, turn, lastPly, plyCount } = duel;
      const seating = { playerSeat: first === 'you' ? 0 : 1, weights: [], thinkingTicks: 0 };
      // A golden run's digest depends on the order of the fields.
      return Object.assign({ position, opponent, turn, lastPly, plyCount }, seating, duel);
    },
    isComputer,
    think(duel, _seat, rng) {
      const { opponent, position, weights } = duel;
      const moves = match.legal?.(duel) ?? [];
      duel.thinkingTicks += 1;
      if (opponent !== 'friend' && weights.length < moves.length) {
        weights.push(weighNext(table.board, position, weights, table.mindOf(duel, opponent), rng));
      }
      if (weights.length < moves.length || duel.thinkingTicks < LEAST_THINKING_TICKS)
        return undefined;
      duel.weights = [];
      duel.thinkingTicks = 0;
      return at(moves, weights.indexOf(Math.max(...weights)));
    },
    score(duel) {
      const { earned, swiftness } = table.points(duel);
      return (earned + prizeOf(duel, swiftness)) * WORTH[duel.opponent];
    },
    undoable: () => true,
  });
}
