/** What the cat sells, and what each thing does. */
import { type Gear, metresOf, type State } from './state';

export const TOP_LEVEL = 5;
const PRICES = [40, 90, 170, 290, 450];
const DEARNESS: Record<Gear, number> = { spoon: 1, wings: 1, wellies: 0.9, fizz: 1.2, bell: 0.6 };

/** Nothing once it is at its best. */
export function priceOf({ gear }: State, item: Gear): number | undefined {
  const price = PRICES[gear[item]];
  return price && Math.round(price * DEARNESS[item]);
}

export function canAfford(state: State, item: Gear): boolean {
  return state.coins >= (priceOf(state, item) ?? Infinity);
}

export function launchSpeedOf({ gear, cow }: State): number {
  return 600 + 115 * gear.spoon + (cow === 'morag' ? 70 : 0);
}

export function breathOf({ gear, cow }: State): number {
  return 60 + 36 * gear.wings + (cow === 'bluebell' ? 40 : 0);
}

export function starReachOf({ gear }: State): number {
  return 70 + 26 * gear.bell;
}

export function takingsOf({ flight, gear }: State): number {
  return Math.round(20 + 0.3 * metresOf(flight.x) + (3 + gear.bell) * flight.stars);
}
