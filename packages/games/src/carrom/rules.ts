/** Carrom as a run. Seat 1 is the computer or a friend. */
import { type MoveOf, moves, type Rules, seatedRules } from '@playloft/engine/rules';
import { type Aimer, takeAim } from '../kits/table/seating';
import type { Shot } from './board';
import { type Cue, match, type Played, move as shot } from './match';
import type { Options } from './meta';
import { plannerFor } from './opponent';
import { type Rival, RIVALS } from './planner';
import { pocketed } from './referee';

const POINTS = { piece: 100, queen: 300, win: 1000, rivalPieceLeft: 100 };
export const PIECES_A_SIDE = 9;

export interface State extends Played, Aimer<Shot> {
  opponent: Options['opponent'];
}

const move = moves.fields({ seat: moves.int(0, 1), ...shot.shape });
export type Move = MoveOf<typeof move>;

export function rivalOf({ opponent = 'friend' }: Partial<State>): Rival | undefined {
  return opponent === 'friend' ? undefined : RIVALS[opponent];
}

/** Against the computer, her partner in doubles is a computer too: an easy one, who leaves her pieces. */
export function isPartnersTurn(state: Played & Partial<State>): boolean {
  return state.side === 2 && state.step.kind !== 'over' && rivalOf(state) !== undefined;
}

export const rules: Rules<State, Move, Cue, Options> = seatedRules(match, {
  move,
  moveIn: ({ seat: named, ...played }, seat) => (named === seat ? played : undefined),

  start(rng, { options }): State {
    // A golden run's digest depends on the order of the fields.
    const { step, strikes, ...position } = match.start(rng, { seats: 2, options });
    return {
      ...position,
      opponent: options.opponent,
      step,
      strikes,
      ...(options.players === 'doubles' && { side: 0 }),
    };
  },

  isComputer: (state, seat) => (seat === 1 && state.opponent !== 'friend') || isPartnersTurn(state),

  think(state, _seat, rng) {
    const rival = isPartnersTurn(state) ? RIVALS.easy : rivalOf(state);
    return rival && takeAim(state, plannerFor(state, rival, rng), rng);
  },

  score(state) {
    const { step, coins, queenOwner } = state;
    const left = PIECES_A_SIDE - pocketed(coins, 'black').length;
    const won = step.kind === 'over' && step.winner === 0;
    const points =
      POINTS.piece * pocketed(coins, 'white').length +
      (queenOwner === 0 ? POINTS.queen : 0) +
      (won ? POINTS.win + POINTS.rivalPieceLeft * left : 0);
    return points * (rivalOf(state)?.worth ?? 1);
  },
});
