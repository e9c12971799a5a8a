/** Six towers of four ranks. At the third, each takes one of two branches. */
import { at } from '@playloft/engine/rules';

export const TOWER_KINDS = ['sling', 'bucket', 'cone', 'kite', 'jar', 'stand'] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

export interface Tower {
  kind: TowerKind;
  cell: number;
  /** From 0 to `TOP_RANK`. */
  rank: number;
  branch: number;
  reload: number;
  /** The step at which it can see again, after an octopus. */
  inkedUntil: number;
  spent: number;
  /** The wave after which it was built. Until the next, it sells for all that it cost. */
  builtAt: number;
  picksStrongest: boolean;
}

/** Lengths are in cells, and times in steps of a sixtieth of a second. */
export interface Powers {
  damage: number;
  every: number;
  range: number;
  targets: number;
  splash: number;
  /** The share of its pace that a foe loses. */
  chill: number;
  stun: number;
  pierces: boolean;
  /** Multiplies its damage to what flies. */
  flak: number;
  /** What it adds to its neighbours' damage, and the shells that it earns for each wave. */
  cheer: number;
  income: number;
}

export const BRANCH_RANK = 2;
export const TOP_RANK = 3;
const PLAIN: Powers = {
  damage: 0,
  every: 60,
  range: 1.9,
  targets: 1,
  splash: 0,
  chill: 0,
  stun: 0,
  pierces: false,
  flak: 1,
  cheer: 0,
  income: 0,
};

const MAKES: Record<
  TowerKind,
  { price: number; powers: Partial<Powers>; branches: readonly Partial<Powers>[] }
> = {
  sling: {
    price: 50,
    powers: { damage: 8.5, every: 34, flak: 0.6 },
    branches: [{ every: 24 }, { targets: 2, damage: 7 }],
  },
  bucket: {
    price: 80,
    powers: { damage: 26, every: 100, range: 2.1, splash: 0.85, flak: 0 },
    branches: [{ splash: 1.3, damage: 29 }, { stun: 32 }],
  },
  cone: {
    price: 60,
    powers: { damage: 3, every: 50, range: 1.5, chill: 0.35, targets: 3 },
    branches: [
      { chill: 0.55, targets: 5 },
      { targets: 9, damage: 5.5, pierces: true },
    ],
  },
  kite: {
    price: 85,
    powers: { damage: 46, every: 105, range: 3.2, flak: 1.5 },
    branches: [
      { damage: 68, pierces: true, range: 4 },
      { every: 70, flak: 3 },
    ],
  },
  jar: {
    price: 95,
    powers: { damage: 11.5, every: 62, range: 1.7, targets: 3, pierces: true },
    branches: [{ targets: 6 }, { targets: 1, damage: 44, stun: 12 }],
  },
  stand: {
    price: 70,
    powers: { range: 1.5, cheer: 0.18, income: 6 },
    branches: [{ cheer: 0.26, range: 2.3 }, { income: 18 }],
  },
};

const GROWTH = [1, 1.95, 3.2, 6];
const PRICES = [1, 1.1, 2.3, 3.8];
const WET_SHARE = 0.6;

function workOut(kind: TowerKind, rank: number, branch: number): Powers {
  const { powers, branches } = MAKES[kind];
  const base = { ...PLAIN, ...powers, ...(rank >= BRANCH_RANK ? branches[branch] : {}) };
  const range = base.range + (kind === 'stand' ? 0 : 0.12 * rank);
  return {
    ...base,
    range,
    damage: base.damage * at(GROWTH, rank),
    cheer: base.cheer * (1 + rank / 2),
    income: base.income * (1 + rank),
  };
}

const POWERS = TOWER_KINDS.map((kind) =>
  GROWTH.map((_, rank) => [0, 1].map((branch) => workOut(kind, rank, branch))),
);

export function powersOf({ kind, rank, branch }: Pick<Tower, 'kind' | 'rank' | 'branch'>): Powers {
  return at(at(at(POWERS, TOWER_KINDS.indexOf(kind)), rank), branch);
}

export function priceOf(kind: TowerKind, rank: number, isWet: boolean): number {
  return 5 * Math.round((MAKES[kind].price * at(PRICES, rank) * (isWet ? WET_SHARE : 1)) / 5);
}
