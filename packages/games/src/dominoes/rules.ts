import { at } from '@playloft/engine/rules';
import { rivalRules, SEATS } from '../kits/board/rivals';
import { match } from './match';
import { opponent } from './opponent';

const POINTS = { playing: 20, each: 4 };

export const rules = rivalRules(match, {
  opponent,
  hasSecrets: true,
  seats: ({ players }) => SEATS[players],
  points: ({ scores, line }, side) =>
    POINTS.each * at(scores, side) + (line.length > 0 ? POINTS.playing : 0),
  thinkingTicks: ({ line }) => (line.length === 0 ? 80 : 45),
});
