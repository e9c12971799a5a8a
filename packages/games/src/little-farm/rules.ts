import { at, type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import {
  type Crop,
  CROPS,
  DAYS_A_SEASON,
  entryOf,
  GOALS,
  type Good,
  GOODS,
  GROWING,
  MAKING,
  MOST_PLOTS,
  WORKS,
} from './almanac';
import {
  choresADay,
  demandFor,
  hasAll,
  orderFor,
  payFor,
  plotCost,
  stockOf,
  store,
  yieldOf,
} from './barn';
import { BUSY, type Cue, DONE, IDLE, type Plot, type State, UNBUILT } from './state';

const move = moves.union([
  /** Harvests a ripe plot, sows a bare one, or digs the next. */
  moves.fields({ plot: moves.int(0, MOST_PLOTS - 1), seed: moves.oneOf(CROPS) }),
  /** Builds it, collects from it, or sets it going. */
  moves.fields({ work: moves.int(0, WORKS.length - 1) }),
  moves.fields({ order: moves.int(0, 2) }),
  moves.fields({ sell: moves.oneOf(GOODS) }),
  moves.fields({ sleep: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

const barePlot = (): Plot => ({ crop: -1, daysLeft: 0, last: -1, isRested: false });

function tend(state: State, index: number, seed: Crop, { cue }: World<Cue>): boolean {
  const plot = state.plots[index];
  const good = CROPS[plot?.crop ?? -1];
  if (!plot) {
    if (index !== state.plots.length || state.coins < plotCost(state)) return false;
    state.coins -= plotCost(state);
    state.plots.push(barePlot());
    cue({ kind: 'dug', plot: index });
  } else if (good) {
    if (plot.daysLeft > 0) return false;
    store(state, good, yieldOf(state, good, plot));
    cue({ kind: 'harvested', plot: index, good, count: yieldOf(state, good, plot) });
    Object.assign(plot, { last: plot.crop, crop: -1 });
  } else {
    if (state.chores === 0 || GROWING[seed].rank > state.rank) return false;
    const crop = CROPS.indexOf(seed);
    state.chores -= 1;
    Object.assign(plot, {
      crop,
      daysLeft: GROWING[seed].days,
      isRested: plot.last >= 0 && plot.last !== crop,
    });
    cue({ kind: 'sown', plot: index });
  }
  return true;
}

function visit(state: State, work: number, { cue }: World<Cue>): boolean {
  const good = at(WORKS, work);
  const { needs, batch, rank, cost } = MAKING[good];
  const stage = at(state.works, work);
  if (stage === BUSY || (stage === UNBUILT && (rank > state.rank || state.coins < cost)))
    return false;
  if (stage === IDLE && (state.chores === 0 || !hasAll(state, needs))) return false;
  if (stage === UNBUILT) state.coins -= cost;
  if (stage === DONE) store(state, good, batch);
  if (stage === IDLE) state.chores -= 1;
  for (const need of stage === IDLE ? needs : []) store(state, need, -1);
  state.works[work] = stage === IDLE ? BUSY : IDLE;
  cue({ kind: stage === UNBUILT ? 'built' : stage === IDLE ? 'started' : 'collected', work });
  return true;
}

function earn(state: State, coins: number, { cue }: World<Cue>): void {
  state.coins += coins;
  state.takings += coins;
  if (state.hasRisen || state.takings < (GOALS[state.rank] ?? Infinity)) return;
  Object.assign(state, { rank: state.rank + 1, hasRisen: true });
  cue({ kind: 'ranked', rank: state.rank });
}

function fill(state: State, slot: number, world: World<Cue>): boolean {
  const order = at(state.orders, slot);
  if (!hasAll(state, order.goods)) return false;
  for (const good of order.goods) store(state, good, -1);
  world.cue({ kind: 'filled', coins: payFor(order) });
  earn(state, payFor(order), world);
  state.orders[slot] = orderFor(state, slot, world.rng);
  return true;
}

function sell(state: State, good: Good, world: World<Cue>): boolean {
  if (stockOf(state, good) === 0 || demandFor(state, good) === 0) return false;
  store(state, good, -1);
  state.sold[GOODS.indexOf(good)] = at(state.sold, GOODS.indexOf(good)) + 1;
  world.cue({ kind: 'sold' });
  earn(state, entryOf(good).price, world);
  return true;
}

function sleep(state: State, { rng, cue }: World<Cue>): void {
  state.day += 1;
  if (state.day % DAYS_A_SEASON === 0)
    Object.assign(state, { takings: 0, hasRisen: false, sold: GOODS.map(() => 0) });
  state.chores = choresADay(state);
  for (const plot of state.plots) plot.daysLeft = Math.max(0, plot.daysLeft - 1);
  state.works = state.works.map((stage) => (stage === BUSY ? DONE : stage));
  state.orders = state.orders.map((order, slot) =>
    order.daysLeft > 1 ? { ...order, daysLeft: order.daysLeft - 1 } : orderFor(state, slot, rng),
  );
  cue({ kind: 'woke', day: state.day });
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,
  start(rng) {
    const begun = { rank: 0, works: WORKS.map((_, work) => (work === 0 ? IDLE : UNBUILT)) };
    const orders = range(3).map((slot) => orderFor(begun, slot, rng));
    const plots = range(6).map((plot) => ({ ...barePlot(), crop: plot < 2 ? 0 : -1 }));
    return {
      ...begun,
      day: 0,
      chores: choresADay(begun),
      coins: 10,
      hasRisen: false,
      takings: 0,
      sold: GOODS.map(() => 0),
      plots,
      barn: GOODS.map(() => 0),
      orders: orders.with(0, { ...at(orders, 0), goods: ['wheat', 'wheat'] }),
    };
  },
  play(state, played, world) {
    if ('plot' in played) return tend(state, played.plot, played.seed, world);
    if ('work' in played) return visit(state, played.work, world);
    if ('order' in played) return fill(state, played.order, world);
    if ('sell' in played) return sell(state, played.sell, world);
    sleep(state, world);
    return true;
  },
  status: ({ rank }) => ({ phase: 'waiting', score: rank }),
};
