import { at, type Bot, minBy, vec } from '@playloft/engine/rules';
import { headingOf, turnBetween, wrapHeading } from '../kits/arcade/compass';
import { ambush, clearHeading, forage, headingTo } from './instinct';
import { levelAt } from './levels';
import type { Move } from './rules';
import type { State, Worm } from './state';

const GLANCE_TICKS = 6;
const ORBIT = 44;

function plan(state: State, her: Worm): Move {
  const { goal } = levelAt(state.level);
  const moth = minBy(state.moths, (one) => vec.distance(one, her));
  const prey = minBy(state.worms.slice(1), (worm) => vec.distance(worm, her));
  if (
    moth &&
    !state.paw &&
    (goal === 'moths' || (goal !== 'rivals' && vec.distance(moth, her) < 110))
  ) {
    const sideways = Math.max(0, 34 - 0.55 * (vec.distance(moth, her) - ORBIT));
    return {
      heading: wrapHeading(headingOf(vec.subtract(moth, her)) - Math.round(sideways)),
      isDashing: false,
    };
  }
  if (prey && goal === 'rivals' && her.length > 40)
    return {
      heading: headingTo(state, her, ambush(her, prey)),
      isDashing: vec.distance(prey, her) < 170,
    };
  return { heading: headingTo(state, her, forage(state, her)), isDashing: false };
}

export const bot: Bot<State, Move> = (state) => {
  if (state.clock % GLANCE_TICKS !== 0) return undefined;
  const her = at(state.worms, 0);
  const { heading: wanted, isDashing } = plan(state, her);
  const heading = clearHeading(state, her, wanted, 1);
  const move = { heading, isDashing: isDashing && heading === wanted };
  const isChange =
    Math.abs(turnBetween(her.wanted, heading)) > 1 || move.isDashing !== her.isDashing;
  return isChange || state.phase === 'waiting' ? move : undefined;
};
