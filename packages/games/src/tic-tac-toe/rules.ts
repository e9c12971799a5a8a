import { rivalRules } from '../kits/board/rivals';
import { DRAWN } from './grid';
import { match, roundsWon } from './match';
import { opponent } from './opponent';

const POINTS = { round: 100, drawnRound: 20, smallBoard: 90, nineBoards: 500 };

export const rules = rivalRules(match, {
  opponent,
  points(position, side) {
    const { owners } = position;
    const won = roundsWon(position, side);
    if (owners.length === 1)
      return POINTS.round * won + POINTS.drawnRound * roundsWon(position, DRAWN);
    return (
      POINTS.smallBoard * owners.filter((owner) => owner === side).length + POINTS.nineBoards * won
    );
  },
});
