import { at, sum } from '@playloft/engine/rules';
import { rivalRules, SEATS } from '../kits/board/rivals';
import { match } from './match';
import { opponent } from './opponent';

const POINTS = { dieLostByOthers: 20, dieKept: 80, outlasted: 60 };

export const rules = rivalRules(match, {
  opponent,
  hasSecrets: true,
  seats: ({ crew }) => SEATS[crew],
  points({ cups, out }, side) {
    // Once she is out, what the others do earns her nothing.
    if (out.includes(side)) return POINTS.dieLostByOthers + POINTS.outlasted * out.indexOf(side);
    const lost = sum(cups.map((cup, other) => (other === side ? 0 : 5 - cup.length)));
    const kept = out.length === cups.length - 1 ? at(cups, side).length : 0;
    return POINTS.dieLostByOthers * lost + POINTS.dieKept * kept;
  },
  thinkingTicks: ({ out, bids }) => (out.includes(0) ? 12 : bids.length === 0 ? 95 : 70),
});
