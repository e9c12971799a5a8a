import { at, sum } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { kindOf, sideOf } from './board';
import { match } from './match';
import { MATERIAL, opponent } from './opponent';

const worthOf = (pieces: number[], side: number): number =>
  sum(pieces.filter((piece) => sideOf(piece) === side).map((piece) => at(MATERIAL, kindOf(piece))));

export const rules = rivalRules(match, {
  opponent,
  // A winner is paid for what she has kept, so that a quick mate loses nothing.
  points: ({ taken, points, ending }, side) =>
    ending?.winner === side ? 300 + worthOf(points, side) / 10 : worthOf(taken, 1 - side) / 10,
});
