import { at, sum } from '@playloft/engine/rules';
import { rivalRules, SEATS } from '../kits/board/rivals';
import { isOver, match } from './match';
import { opponent } from './opponent';
import { penaltyOf } from './sets';

const POINTS = { opening: 50, emptyRack: 200, leftWithOthers: 4 };

export const rules = rivalRules(match, {
  opponent,
  hasSecrets: true,
  seats: ({ players }) => SEATS[players],
  points(position, side) {
    const { racks, toOpen } = position;
    const opened = at(toOpen, side) === 0 && position.table.length > 0 ? POINTS.opening : 0;
    if (!isOver(position)) return opened;
    const own = penaltyOf(at(racks, side));
    const lead = sum(racks.map((rack) => Math.max(0, penaltyOf(rack) - own)));
    return opened + Math.max(0, POINTS.emptyRack - 2 * own) + POINTS.leftWithOthers * lead;
  },
  thinkingTicks: () => 60,
});
