import { at } from '@playloft/engine/rules';
import { rivalRules } from '../kits/board/rivals';
import { CELLS } from './fleet';
import { afloatIn, match } from './match';
import { opponent } from './opponent';

const POINTS = { hit: 10, ship: 20, shotSaved: 10 };

export const rules = rivalRules(match, {
  opponent,
  hasSecrets: true,
  points({ seas }, side) {
    const sea = at(seas, 1 - side);
    const saved = afloatIn(sea) === 0 ? CELLS.length - sea.shots.length : 0;
    return POINTS.hit * sea.hits.length + POINTS.ship * sea.sunk.length + POINTS.shotSaved * saved;
  },
  thinkingTicks: ({ last }) => 44 + 9 * (last?.cells.length ?? 0),
});
