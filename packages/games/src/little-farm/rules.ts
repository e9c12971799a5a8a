import { at, type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import {
  type Crop,
  CROPS,
  entryOf,
  GOODS,
  GROWING,
  MAKING,
  MOST_PLOTS,
  rankOf,
  WORKS,
} from './almanac';
import { choresADay, hasAll, orderFor, payFor, plotCost, stockOf, store, yieldOf } from './barn';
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
    if (state.chores === 0 || GROWING[seed].rank > rankOf(state)) return false;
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
  if (stage === BUSY || (stage === UNBUILT && (rank > rankOf(state) || state.coins < cost)))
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

function fill(state: State, slot: number, { rng, cue }: World<Cue>): boolean {
  const order = at(state.orders, slot);
  const before = rankOf(state);
  if (order.daysLeft === 0 || !hasAll(state, order.goods)) return false;
  for (const good of order.goods) store(state, good, -1);
  state.coins += payFor(order);
  state.filled += 1;
  state.orders[slot] = orderFor(state, slot, rng);
  cue({ kind: 'filled', coins: payFor(order) });
  if (rankOf(state) > before) cue({ kind: 'ranked', rank: rankOf(state) });
  return true;
}

function sleep(state: State, { rng, cue }: World<Cue>): void {
  state.day += 1;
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
    const begun = { filled: 0, works: WORKS.map((_, work) => (work === 0 ? IDLE : UNBUILT)) };
    const orders = range(3).map((slot) => orderFor(begun, slot, rng));
    const plots = range(6).map((plot) => ({ ...barePlot(), crop: plot < 2 ? 0 : -1 }));
    return {
      ...begun,
      day: 0,
      chores: choresADay(begun),
      coins: 10,
      plots,
      barn: GOODS.map(() => 0),
      orders: orders.with(0, { ...at(orders, 0), goods: ['wheat', 'wheat'] }),
    };
  },
  play(state, played, world) {
    if ('plot' in played) return tend(state, played.plot, played.seed, world);
    if ('work' in played) return visit(state, played.work, world);
    if ('order' in played) return fill(state, played.order, world);
    if ('sleep' in played) sleep(state, world);
    else if (stockOf(state, played.sell) === 0) return false;
    if ('sell' in played) {
      store(state, played.sell, -1);
      state.coins += entryOf(played.sell).price;
      world.cue({ kind: 'sold' });
    }
    return true;
  },
  status: ({ filled }) => ({ phase: 'waiting', score: filled }),
};
