import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { withDrills } from '../kits/board/drills';
import { duelRules, type SeatedDuel } from '../kits/duel/seating';
import { driller } from './drill';
import { type Cue, move as journey, match, piecesOf, type Played } from './match';
import type { Options } from './meta';
import { mindOf } from './opponent';
import { board } from './plies';

export type State = SeatedDuel<Played>;

const move = moves.fields({ seat: moves.int(0, 1), ...journey.shape });
export type Move = MoveOf<typeof move>;

const POINTS = { capture: 10, pieceKept: 30 };
const menIn = ({ position }: Played): number => (position.code === 'international' ? 20 : 12);

const duel = duelRules(match, {
  board,
  move,
  moveIn: ({ path }) => ({ path }),
  mindOf,
  points: (state) => ({
    earned: POINTS.capture * (menIn(state) - piecesOf(state, 1 - state.playerSeat)),
    swiftness: POINTS.pieceKept * piecesOf(state, state.playerSeat),
  }),
});

export const rules: Rules<State, Move, Cue, Options> = withDrills<State, Move, Cue, Options>(
  duel,
  driller,
);
