/** Each river: how wide it is, what there is to build from, what must stay clear, and what crosses. */
import { at, type Vec } from '@playloft/engine/rules';
import type { Hardship, Material, State, Vehicle } from './state';

export const WATER = -3.4;
export const TOP = 4;
export const BOTTOM = -3;

export interface Site {
  span: number;
  /**
   * Ledges low on each bank, one rock or two in midstream, a pylon on each bank, a balloon
   * overhead, or a pylon on one bank and a ledge on the other.
   */
  footing: 'banks' | 'ledges' | 'rock' | 'piers' | 'pylons' | 'balloon' | 'cliff';
  /** Boats need the space below the road, and low wires the space above. */
  clear: 'none' | 'below' | 'above';
  traffic: Vehicle[];
  budget: number;
  hardship: Hardship | null;
}

const VEHICLES: Record<string, Vehicle> = {
  c: 'car',
  v: 'van',
  b: 'bus',
  l: 'logger',
  r: 'roller',
};

type Row = readonly [
  span: number,
  Site['footing'],
  Site['clear'],
  traffic: string,
  budget: number,
  hardship?: Hardship,
];

/** Each budget leaves a fifth over the design that the hints follow, so three stars can be had. */
const ROWS: readonly Row[] = [
  [4, 'banks', 'none', 'c', 210],
  [6, 'banks', 'none', 'c', 320],
  [6, 'ledges', 'above', 'v', 350],
  [8, 'rock', 'none', 'cc', 470],
  [8, 'banks', 'below', 'c', 520],
  [8, 'ledges', 'none', 'v', 500],
  [6, 'banks', 'above', 'b', 380],
  [8, 'pylons', 'below', 'v', 440],
  [8, 'banks', 'none', 'vv', 670],
  [12, 'rock', 'above', 'cv', 890],
  [10, 'banks', 'below', 'cc', 820],
  [10, 'pylons', 'below', 'b', 490],
  [8, 'banks', 'below', 'l', 760],
  [10, 'ledges', 'above', 'v', 690],
  [12, 'rock', 'none', 'bb', 820],
  [10, 'banks', 'above', 'b', 880],
  [12, 'pylons', 'below', 'vv', 710],
  [10, 'piers', 'none', 'b', 570],
  [12, 'banks', 'none', 'v', 1040],
  [8, 'ledges', 'above', 'll', 540],
  [10, 'banks', 'below', 'bv', 1040],
  [12, 'piers', 'above', 'l', 810],
  [8, 'balloon', 'below', 'b', 350],
  [12, 'ledges', 'none', 'b', 960],
  [10, 'balloon', 'below', 'vv', 470],
  [12, 'rock', 'above', 'lb', 1090],
  [14, 'pylons', 'below', 'cvc', 760],
  [8, 'cliff', 'none', 'l', 420],
  [12, 'banks', 'above', 'vc', 1090],
  [14, 'piers', 'above', 'bv', 860],
  [10, 'banks', 'none', 'lv', 1180],
  [10, 'cliff', 'none', 'bv', 550],
  [8, 'ledges', 'none', 'v', 500, 'timber'],
  [14, 'banks', 'below', 'cc', 1480],
  [12, 'piers', 'above', 'v', 830, 'timber'],
  [12, 'balloon', 'none', 'bb', 580],
  [12, 'pylons', 'none', 'lb', 710],
  [8, 'banks', 'below', 'v', 590, 'gale'],
  [14, 'ledges', 'none', 'vv', 1230],
  [10, 'cliff', 'none', 'v', 760, 'timber'],
  [12, 'rock', 'none', 'l', 1070, 'gale'],
  [12, 'cliff', 'none', 'b', 980],
  [8, 'banks', 'none', 'b', 710, 'snow'],
  [14, 'piers', 'none', 'lbl', 860],
  [12, 'ledges', 'above', 'v', 940, 'snow'],
  [12, 'banks', 'none', 'l', 1360],
  [14, 'balloon', 'below', 'l', 1120],
  [8, 'ledges', 'none', 'r', 640],
  [10, 'piers', 'above', 'r', 640],
  [14, 'cliff', 'none', 'vb', 1220],
  [12, 'pylons', 'below', 'r', 1500],
  [12, 'rock', 'none', 'bv', 1070, 'quake'],
  [14, 'pylons', 'none', 'lbv', 2240],
  [10, 'banks', 'none', 'l', 1150, 'quake'],
];

export const SITES: readonly Site[] = ROWS.map(
  ([span, footing, clear, traffic, budget, hardship = null]) => ({
    hardship,
    span,
    footing,
    clear,
    traffic: traffic.split('').flatMap((letter) => VEHICLES[letter] ?? []),
    budget,
  }),
);

export function siteOf({ level }: Pick<State, 'level'>): Site {
  return at(SITES, level - 1);
}

/** From the near bank. */
export function anchorsOf({ span, footing }: Site): Vec[] {
  const both = (y: number): Vec[] => [
    { x: 0, y },
    { x: span, y },
  ];
  const footings: Record<Site['footing'], Vec[]> = {
    banks: [],
    ledges: both(-2),
    rock: [{ x: span / 2, y: -2 }],
    piers: [4, span - 4].map((x) => ({ x, y: -2 })),
    pylons: both(TOP),
    balloon: [{ x: span / 2, y: TOP }],
    cliff: [
      { x: 0, y: TOP },
      { x: span, y: -2 },
    ],
  };
  return [...both(0), ...footings[footing]];
}

export function isStocked({ hardship }: Site, material: Material): boolean {
  return hardship !== 'timber' || material !== 'steel';
}

export function isBuildable({ span, clear }: Site, { x, y }: Vec): boolean {
  return (
    x >= 0 &&
    x <= span &&
    y <= (clear === 'above' ? 0 : TOP) &&
    y >= (clear === 'below' ? 0 : BOTTOM)
  );
}
