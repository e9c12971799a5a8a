import { type MoveOf, moves } from '@playloft/engine/rules';
import { duelRules, type SeatedDuel } from '../kits/duel/seating';
import { move as journey, match, piecesOf, type Played } from './match';
import { mindOf } from './opponent';
import { board } from './plies';

export type State = SeatedDuel<Played>;

const move = moves.fields({ seat: moves.int(0, 1), ...journey.shape });
export type Move = MoveOf<typeof move>;

const POINTS = { capture: 10, pieceKept: 30 };
const MEN = 12;

export const rules = duelRules(match, {
  board,
  move,
  moveIn: ({ path }) => ({ path }),
  mindOf,
  points: (state) => ({
    earned: POINTS.capture * (MEN - piecesOf(state, 1 - state.playerSeat)),
    swiftness: POINTS.pieceKept * piecesOf(state, state.playerSeat),
  }),
});
