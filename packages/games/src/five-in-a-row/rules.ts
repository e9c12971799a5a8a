import { rivalRules } from '../kits/board/rivals';
import { match } from './match';
import { opponent } from './opponent';

const POINTS = { button: 4, mostButtons: 25, speed: 600, slowerByButton: 15 };

export const rules = rivalRules(match, {
  opponent,
  points({ played, five, side: toMove }, side) {
    const buttons = Math.ceil((played.length - side) / 2);
    const speed =
      five && toMove !== side ? Math.max(0, POINTS.speed - POINTS.slowerByButton * buttons) : 0;
    return POINTS.button * Math.min(POINTS.mostButtons, buttons) + speed;
  },
});
