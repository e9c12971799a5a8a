import { type MoveOf, moves } from '@playloft/engine/rules';
import { duelRules, type SeatedDuel } from '../kits/duel/seating';
import { board, COLUMNS, ROWS } from './grid';
import { move as drop, match, type Played } from './match';
import { MINDS } from './opponent';

export type State = SeatedDuel<Played>;

const move = moves.fields({ seat: moves.int(0, 1), ...drop.shape });
export type Move = MoveOf<typeof move>;

const POINTS = { disc: 2, holeLeft: 15 };

export const rules = duelRules(match, {
  board,
  move,
  moveIn: ({ column }) => ({ column }),
  mindOf: (_state, strength) => MINDS[strength],
  points: ({ plyCount }) => ({
    earned: POINTS.disc * plyCount,
    swiftness: POINTS.holeLeft * (COLUMNS * ROWS - plyCount),
  }),
});
