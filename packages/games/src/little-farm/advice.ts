/** The next thing worth doing, for the bot and for a newcomer. */
import { at, range } from '@playloft/engine/rules';
import { CROPS, entryOf, type Good, GOODS, isCrop, MAKING, MOST_PLOTS, WORKS } from './almanac';
import { demandFor, goodsKnown, hasAll, plotCost, stockOf } from './barn';
import type { Move } from './rules';
import { BUSY, DONE, IDLE, type State, UNBUILT } from './state';

/** Whom she farms for. */
export type Custom = 'neighbours' | 'market' | 'both';

/** She makes this many of each good ahead, for the market or for orders to come. */
const BATCH = 4;
const SURPLUS = 12;

function wantsOf(state: State, custom: Custom): Good[] {
  const ordered = custom === 'market' ? [] : state.orders.flatMap(({ goods }) => goods);
  const dearest = goodsKnown(state).toSorted((a, b) => entryOf(b).price - entryOf(a).price);
  const ahead = (good: Good): number =>
    custom === 'neighbours' ? BATCH : Math.min(BATCH, demandFor(state, good));
  return [...ordered, ...dearest.flatMap((good) => range(ahead(good)).map(() => good))];
}

/** What she holds back from the market, for her orders and her workshops. */
function reserveOf(state: State, custom: Custom, good: Good): number {
  if (custom === 'neighbours') return SURPLUS;
  const needs = goodsKnown(state).flatMap((one) => (isCrop(one) ? [] : MAKING[one].needs));
  const ordered = custom === 'both' ? state.orders.flatMap(({ goods }) => goods) : [];
  return [...needs, ...ordered].filter((one) => one === good).length;
}

/** What is still wanted, and what goes into that, less what is in the barn or on its way. */
function shortagesOf(state: State, custom: Custom): Good[] {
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
  return wantsOf(state, custom).flatMap(lacking);
}

export function nextMove(state: State, custom: Custom = 'neighbours'): Move {
  const { plots, works, orders, chores, coins } = state;
  const ripe = plots.findIndex(({ crop, daysLeft }) => crop >= 0 && daysLeft === 0);
  const order = orders.findIndex(({ goods }) => hasAll(state, goods));
  const due = WORKS.findIndex(
    (good, work) =>
      works[work] === DONE ||
      (works[work] === UNBUILT && MAKING[good].rank <= state.rank && MAKING[good].cost <= coins),
  );
  if (ripe >= 0) return { plot: ripe, seed: 'wheat' };
  if (order >= 0 && custom !== 'market') return { order };
  if (due >= 0) return { work: due };
  if (plots.length < MOST_PLOTS && coins >= 2 * plotCost(state))
    return { plot: plots.length, seed: 'wheat' };
  const short = chores > 0 ? shortagesOf(state, custom) : [];
  const work = WORKS.findIndex(
    (good, index) =>
      works[index] === IDLE && short.includes(good) && hasAll(state, MAKING[good].needs),
  );
  const bare = plots.findIndex(({ crop }) => crop < 0);
  if (work >= 0) return { work };
  if (chores > 0 && bare >= 0)
    return { plot: bare, seed: short.find(isCrop) ?? (bare % 2 ? 'carrot' : 'wheat') };
  const sell = GOODS.find(
    (good) =>
      Math.min(demandFor(state, good), stockOf(state, good)) > 0 &&
      stockOf(state, good) > reserveOf(state, custom, good),
  );
  return sell ? { sell } : { sleep: true };
}
