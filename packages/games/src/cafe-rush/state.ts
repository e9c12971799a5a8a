export type Chef = 'rabbit' | 'fox' | 'bear' | 'cat';
export type Options = { chef: Chef };
export const UPGRADES = ['pans', 'flame', 'cushions', 'urn', 'menu'] as const;
export type Upgrade = (typeof UPGRADES)[number];
export type Temper = 'regular' | 'hurried' | 'hungry' | 'critic' | 'singer' | 'fickle' | 'royal';

/** One of the kitchen's two bases, with toppings as three bits. */
export interface Dish {
  base: number;
  toppings: number;
}

export interface Guest {
  id: number;
  temper: Temper;
  dishes: Dish[];
  wantsDrink: boolean;
  /** From 1 down to 0. */
  patience: number;
  bill: number;
}

export interface State {
  level: number;
  chef: Chef;
  step: 'ready' | 'open' | 'shop' | 'won' | 'lost';
  /** Counts from 0. */
  sitting: number;
  toCome: number;
  nextGuestTicks: number;
  lastId: number;
  seats: (Guest | null)[];
  /** How far each pan has cooked, where 1 is done. An even pan takes base 0, and an odd one base 1. */
  pans: (number | null)[];
  plates: (Dish | null)[];
  /** The plate that toppings go on. */
  plate: number;
  /** How far the drink has brewed, if it is on. */
  brew: number | null;
  upgrades: Upgrade[];
  takings: number;
  purse: number;
  streak: number;
  walkouts: number;
}

export type Cue =
  | {
      kind:
        | 'sizzled'
        | 'plated'
        | 'topped'
        | 'ready'
        | 'burnt'
        | 'binned'
        | 'rang'
        | 'bought'
        | 'closed';
    }
  | { kind: 'served'; seat: number; from: number; dish: Dish | null }
  | { kind: 'paid'; seat: number; coins: number; streak: number; temper: Temper }
  | { kind: 'left' | 'wavered'; seat: number };
