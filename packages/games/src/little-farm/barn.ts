/** What is in store, and what the neighbours ask for. */
import { at, range, type Rng, sum } from '@playloft/engine/rules';
import {
  type Crop,
  entryOf,
  type Good,
  GOODS,
  GROWING,
  isCrop,
  MARKET_ROOM,
  seasonOf,
  WORKS,
} from './almanac';
import { BARN_ROOM, type Order, type Plot, type State, UNBUILT } from './state';

const ORDER_DAYS = 8;

export function stockOf({ barn }: State, good: Good): number {
  return at(barn, GOODS.indexOf(good));
}

export function store(state: State, good: Good, count: number): void {
  state.barn[GOODS.indexOf(good)] = Math.min(BARN_ROOM, stockOf(state, good) + count);
}

export function tally(goods: readonly Good[]): [Good, number][] {
  return [...new Set(goods)].map((good) => [good, goods.filter((one) => one === good).length]);
}

export function hasAll(state: State, goods: readonly Good[]): boolean {
  return tally(goods).every(([good, count]) => stockOf(state, good) >= count);
}

/** Twice what the market gives. */
export function payFor({ goods }: Order): number {
  return 4 + 2 * sum(goods.map((good) => entryOf(good).price));
}

/** What she can grow, or has built a place to make. */
export function goodsKnown({ rank, works }: Pick<State, 'rank' | 'works'>): Good[] {
  return GOODS.filter((good) =>
    isCrop(good) ? GROWING[good].rank <= rank : works[WORKS.indexOf(good)] !== UNBUILT,
  );
}

/** How many more of it the market will buy this season. */
export function demandFor({ sold }: State, good: Good): number {
  return MARKET_ROOM - at(sold, GOODS.indexOf(good));
}

export function orderFor(state: Pick<State, 'rank' | 'works'>, slot: number, rng: Rng): Order {
  const { rank } = state;
  const kinds = rng
    .shuffled(goodsKnown(state))
    .slice(0, Math.min(3, 1 + Math.floor((rank + 2 * slot) / 6)));
  const goods = kinds.flatMap((good) =>
    range(isCrop(good) ? rng.int(2, 4) : rng.int(1, 2)).map(() => good),
  );
  return { guest: 2 * slot + rng.int(0, 1), goods, daysLeft: ORDER_DAYS };
}

export function choresADay({ rank }: Pick<State, 'rank'>): number {
  return 8 + Math.floor(rank / 2);
}

export function plotCost({ plots }: State): number {
  return 6 * (plots.length - 3) * (plots.length - 3);
}

/** Double in its season, and one more on earth that last grew something else. */
export function yieldOf({ day }: State, crop: Crop, { isRested }: Plot): number {
  return (GROWING[crop].seasons.includes(seasonOf(day)) ? 2 : 1) + Number(isRested);
}
