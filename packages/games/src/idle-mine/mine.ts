/** The mine as it is saved. Ore goes from the shafts to the lift, and by cart to the shop. */
import { saved, type StateOf } from '@playloft/engine/rules';
import { DEPTHS } from './depths';

/** Places in `stations`. The shafts follow, from the top down. */
export const CART = 0;
export const LIFT = 1;
export const FIRST_SHAFT = 2;
export const MOST_STATIONS = FIRST_SHAFT + DEPTHS.length;

export const MOST_LEVELS = 300;
export const BONUSES = ['picks', 'crew', 'haggling', 'night', 'jar'] as const;
export type Bonus = (typeof BONUSES)[number];

const { amount, fields, flag, int, list } = saved;

const station = fields({
  level: int(1, MOST_LEVELS),
  isManaged: flag(),
  /** How far into its trip it is, or 0 at rest. */
  step: amount(),
  hurryTicks: amount(),
  /** The worth of the ore that it is carrying. */
  load: amount(),
  /** The worth of the ore that waits: in a shaft for the lift, and by the cart for the cart. */
  pile: amount(),
});

export const mineShape = fields({
  cash: amount(),
  stations: list(station, MOST_STATIONS).check(saved.minLength(FIRST_SHAFT + 1)),
  /** How deep the lift is going on this trip. */
  liftFloors: int(1, DEPTHS.length),
  whistleTicks: amount(),
  whistleRestTicks: amount(),
  /** Counts down to the glow bug's leaving. It is in sight for the last of these. */
  bugTicks: amount(),

  // The rest outlasts a move to a new mine.
  ticks: amount(),
  earned: amount(),
  /** The depths, counted from 0, whose finds have been uncovered. */
  finds: list(int(0, DEPTHS.length - 1), DEPTHS.length),
  minesLeft: amount(),
  stars: amount(),
  starsAwarded: amount(),
  bonuses: fields({
    picks: amount(),
    crew: amount(),
    haggling: amount(),
    night: amount(),
    jar: amount(),
  }),
});

export type Station = StateOf<typeof station>;
export type Mine = StateOf<typeof mineShape>;

export type Cue =
  | { kind: 'urged' | 'delivered'; station: number }
  | { kind: 'upgraded'; station: number; level: number; isMilestone: boolean }
  | { kind: 'hired'; station: number; managers: number }
  | { kind: 'opened'; depth: number }
  | { kind: 'found'; depth: number; finds: number }
  | { kind: 'sold' | 'caught'; worth: number }
  | { kind: 'returned'; seconds: number; worth: number }
  | { kind: 'moved'; stars: number }
  | { kind: 'whistled' | 'improved' | 'bug' };

export function newStation(isManaged: boolean): Station {
  return { level: 1, isManaged, step: 0, hurryTicks: 0, load: 0, pile: 0 };
}

export function shaftCount({ stations }: Mine): number {
  return stations.length - FIRST_SHAFT;
}
