/** Twelve days in each of three kitchens. Each kitchen's menu grows again from its first day. */
import { lerp, range, type Rng } from '@playloft/engine/rules';
import { type Arrivals, knownBy } from '../kits/arcade/arrivals';
import type { Dish, Guest, State, Temper, Upgrade } from './state';

export const DAYS = 36;
export const DAYS_A_KITCHEN = 12;
export const SITTINGS = 3;
export const MOST_WALKOUTS = 3;
export const PRICES: Record<Upgrade, number> = {
  pans: 70,
  flame: 60,
  cushions: 60,
  urn: 40,
  menu: 80,
};

const TEMPERS: Arrivals<Temper> = [
  ['regular', 1],
  ['regular', 1],
  ['hurried', 5],
  ['hungry', 10],
  ['critic', 15],
  ['singer', 20],
  ['fickle', 29],
  ['royal', 33],
];

interface Menu {
  kitchen: number;
  bases: number;
  toppings: number;
  hasDrink: boolean;
  tempers: Temper[];
}

export function menuOf(level: number): Menu {
  const kitchen = Math.floor((level - 1) / DAYS_A_KITCHEN);
  const day = ((level - 1) % DAYS_A_KITCHEN) + 2 * kitchen;

  return {
    kitchen,
    bases: day < 3 ? 1 : 2,
    toppings: Math.min(3, 1 + Math.floor(day / 2)),
    hasDrink: day > 0,
    tempers: knownBy(TEMPERS, level),
  };
}

export function guestsAt({ level, sitting }: State): number {
  return 5 + 2 * sitting + Math.min(7, Math.floor(level / 4));
}

export function gapTicks({ level, sitting }: State): number {
  return Math.round(lerp(420, 275, level / DAYS) * (1 - 0.1 * sitting));
}

const PATIENCE: Partial<Record<Temper, number>> = { hurried: 0.62, hungry: 1.3, fickle: 1.2 };

/** How fast a guest tires: slowly while somebody else sings, and quickly while a royal waits. */
export function fretOf({ seats }: State, guest: Guest): number {
  const isThere = (temper: Temper): boolean =>
    seats.some((other) => other !== guest && other?.temper === temper);
  return (isThere('singer') ? 0.7 : 1) * (isThere('royal') ? 1.4 : 1);
}

export function patienceTicks({ level, upgrades, chef }: State, { temper }: Guest): number {
  const own = PATIENCE[temper] ?? 1;
  return (
    lerp(1900, 1150, level / DAYS) *
    own *
    (upgrades.includes('cushions') ? 1.3 : 1) *
    (chef === 'bear' ? 1.12 : 1)
  );
}

export function guestFor(level: number, id: number, rng: Rng): Guest {
  const menu = menuOf(level);
  const temper = rng.pick(menu.tempers);
  const all = (1 << menu.toppings) - 1;
  const dishes = range(temper === 'hungry' ? 2 : 1).map(() => ({
    base: rng.int(0, menu.bases - 1),
    toppings: temper === 'critic' ? all : rng.int(0, all),
  }));
  return {
    id,
    temper,
    dishes,
    wantsDrink: menu.hasDrink && (temper === 'critic' || rng.chance(0.4)),
    patience: 1,
    bill: 0,
  };
}

export function hasTopping({ toppings }: Dish, topping: number): boolean {
  return (toppings & (1 << topping)) !== 0;
}

export function isSameDish(one: Dish, other: Dish): boolean {
  return one.base === other.base && one.toppings === other.toppings;
}
