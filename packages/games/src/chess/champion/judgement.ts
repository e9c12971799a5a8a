/**
 * The champion's worth of a position to the side to move, in about hundredths of a pawn. Each feature
 * has a weight for the middle game and one for the ending, blended by what is left on the board.
 */
import { centrality } from '../evaluation';
import { kingOf, type Position } from '../position';
import { FULL_PHASE, stepsApart, type Survey, survey } from './features';
import weights from './weights.json' with { type: 'json' };

const WEIGHTS = Int16Array.from(weights);

export function judge(position: Position, notes: Survey): number {
  const { found, count, phase, white, black } = survey(position, notes);
  let early = 0;
  let late = 0;
  for (let index = 0; index < count; index += 1) {
    const signed = found[index] ?? 0;
    const side = signed > 0 ? 1 : -1;
    early += side * (WEIGHTS[2 * side * signed] ?? 0);
    late += side * (WEIGHTS[2 * side * signed + 1] ?? 0);
  }
  let lead = (early * phase + late * (FULL_PHASE - phase)) / FULL_PHASE;
  const ahead = lead > 0 ? white : black;
  const behind = lead > 0 ? black : white;
  // Without pawns, one more knight or bishop cannot win. More than that drives the king to the edge.
  if (ahead.pawns === 0 && ahead.phase - behind.phase <= 1) lead /= 8;
  else if (behind.phase === 0 && behind.pawns === 0) {
    const cornered = 6 - centrality(kingOf(position, behind.side));
    const nearness = 7 - stepsApart(position.whiteKing, position.blackKing);
    lead += ahead.side * (300 + 30 * cornered + 25 * nearness);
  }
  return Math.trunc(lead) * position.side;
}
