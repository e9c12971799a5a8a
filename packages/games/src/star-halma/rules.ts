import { rivalRules, SEATS } from '../kits/board/rivals';
import { countHome, match, MOST_ROUNDS, stepsToGo } from './match';
import { opponent } from './opponent';

const POINTS = { home: 20, roundSaved: 6, stepsAtStart: 120 };
export const HOP_TICKS = 12;

export const rules = rivalRules(match, {
  opponent,
  seats: ({ racers }) => SEATS[racers],
  points(position, side) {
    const speed =
      position.winner === side ? POINTS.roundSaved * (MOST_ROUNDS - position.rounds) : 0;
    return (
      Math.max(0, POINTS.stepsAtStart - stepsToGo(position, side)) +
      POINTS.home * countHome(position, side) +
      speed
    );
  },
  thinkingTicks: ({ path }) => 12 + HOP_TICKS * path.length,
});
