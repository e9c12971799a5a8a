/** The next thing worth doing, for the bot and for a newcomer. */
import { at } from '@playloft/engine/rules';
import { CROPS, type Good, GOODS, isCrop, MAKING, MOST_PLOTS, rankOf, WORKS } from './almanac';
import { hasAll, plotCost, stockOf } from './barn';
import type { Move } from './rules';
import { BUSY, DONE, IDLE, type State, UNBUILT } from './state';

/** What the orders still need, and what goes into that, less what is in the barn or on its way. */
function shortagesOf(state: State): Good[] {
  const have = GOODS.map(
    (good) =>
      stockOf(state, good) +
      (isCrop(good)
        ? 2 * state.plots.filter(({ crop }) => CROPS[crop] === good).length
        : at(state.works, WORKS.indexOf(good)) >= BUSY
          ? MAKING[good].batch
          : 0),
  );
  function lacking(good: Good): Good[] {
    const index = GOODS.indexOf(good);
    have[index] = at(have, index) - 1;
    if (at(have, index) >= 0) return [];
    return isCrop(good) ? [good] : [good, ...MAKING[good].needs.flatMap(lacking)];
  }
  return state.orders.flatMap(({ goods }) => goods.flatMap(lacking));
}

export function nextMove(state: State): Move {
  const { plots, works, orders, chores, coins } = state;
  const ripe = plots.findIndex(({ crop, daysLeft }) => crop >= 0 && daysLeft === 0);
  const order = orders.findIndex(({ goods }) => hasAll(state, goods));
  const due = WORKS.findIndex(
    (good, work) =>
      works[work] === DONE ||
      (works[work] === UNBUILT && MAKING[good].rank <= rankOf(state) && MAKING[good].cost <= coins),
  );
  if (ripe >= 0) return { plot: ripe, seed: 'wheat' };
  if (order >= 0) return { order };
  if (due >= 0) return { work: due };
  if (plots.length < MOST_PLOTS && coins >= 2 * plotCost(state))
    return { plot: plots.length, seed: 'wheat' };
  const short = shortagesOf(state);
  const work = WORKS.findIndex(
    (good, index) =>
      works[index] === IDLE && short.includes(good) && hasAll(state, MAKING[good].needs),
  );
  const bare = plots.findIndex(({ crop }) => crop < 0);
  const sell = GOODS.find((good) => stockOf(state, good) > 12);
  if (chores > 0 && work >= 0) return { work };
  if (chores > 0 && bare >= 0)
    return { plot: bare, seed: short.find(isCrop) ?? (bare % 2 ? 'carrot' : 'wheat') };
  return sell ? { sell } : { sleep: true };
}
