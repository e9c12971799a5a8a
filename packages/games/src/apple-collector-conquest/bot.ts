/** Runs for the next wanted fruit that it can reach, unless a pest is about to arrive on the way. */
import { type Bot, minBy, range, sum } from '@playloft/engine/rules';
import { basketOf } from './baskets';
import { ORCHARD } from './days';
import { type Drop, isPest, RIPEN_TICKS, topSpeedOf } from './drops';
import { CATCH, dayOf, lineFor, type Move, type State } from './rules';

const THINK_EVERY_TICKS = 6;
const WARY_TICKS = 34;
const SPOTS = range(19).map((index) => ORCHARD.halfWidth * (index / 9 - 1));

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % THINK_EVERY_TICKS !== 0) return undefined;
  const dueIn = (drop: Drop): number =>
    Math.max(0, RIPEN_TICKS - drop.age) +
    (ORCHARD.basket - drop.y) / topSpeedOf(drop, dayOf(state));
  const reachable = state.drops.filter(
    (drop) =>
      (lineFor(state, drop) ?? drop.kind === 'clock') &&
      dueIn(drop) * basketOf(state.carrying).topSpeed >
        Math.abs(drop.x - state.x) - CATCH.fruit / 2,
  );
  const goal = minBy(reachable, dueIn)?.x ?? 0;
  const pests = state.drops.filter(
    (drop) => isPest(drop) && dueIn(drop) < WARY_TICKS && dueIn(drop) > -8,
  );
  const riskAt = (spot: number): number =>
    sum(
      pests.map(
        ({ x, kind }) =>
          (Math.abs(spot - x) < CATCH.pest + (kind === 'wasp' || dayOf(state).flutter ? 50 : 18)
            ? 1000
            : 0) + ((spot - x) * (state.x - x) < 0 ? 500 : 0),
      ),
    );
  const x = Math.round(minBy(SPOTS, (spot) => Math.abs(spot - goal) + riskAt(spot)) ?? 0);
  return x === state.target ? undefined : { x };
};
