/** A town is a grid of lots, each with half a road round it. Lengths are in metres. */
import { at, range, type Rng, TAU, type Vec, vec } from '@playloft/engine/rules';
import { type Kind, THINGS } from './things';

export const LOT_METRES = 24;
/** From a lot's middle to where people walk, and to where cars drive. */
const PAVEMENT = 8.4;
const LANE = 10.6;

/** What moves has no place of its own: its `x` is how far round the lot it began. */
export type Item = [kind: Kind, x: number, y: number, moves?: true];

export interface Lot extends Vec {
  plan: PlanId;
  items: Item[];
}

function rows(kind: Kind, columns: number, lines: number, gap: number, x = 0, y = 0): Item[] {
  return range(columns * lines).map((index) => [
    kind,
    x + gap * ((index % columns) - (columns - 1) / 2),
    y + gap * (Math.floor(index / columns) - (lines - 1) / 2),
  ]);
}

function ring(kind: Kind, count: number, radius: number): Item[] {
  return range(count).map((index) => {
    const { x, y } = vec.fromAngle(((index + 0.5) * TAU) / count, radius);
    return [kind, x, y];
  });
}

const centred = (kind: Kind): Item => [kind, 0, 0];

/** Round every lot, so that there is always a first bite nearby. */
const KERBSIDE = [
  ...rows('lamp', 2, 2, 18.2),
  ...[-9.2, 9.2].flatMap((side) => [
    ...rows('flowers', 3, 1, 2, 4.8, side),
    ...rows('cone', 1, 3, 1.6, side, -5.4),
  ]),
];

const PLANS = {
  park: [
    centred('fountain'),
    ...ring('flowers', 14, 3.3),
    ...ring('bench', 6, 5.4),
    ...ring('tree', 4, 8.4),
  ],
  houses: [
    ...rows('house', 1, 2, 8, 3.5),
    ...rows('flowers', 2, 8, 1.6, -2.5),
    ...rows('tree', 1, 3, 5, -6),
  ],
  works: [
    ...rows('cone', 3, 9, 1.4, -4.5),
    ...rows('crate', 2, 6, 1.9, 0.5),
    ...rows('bus', 1, 2, 7, 5),
  ],
  market: [
    ...rows('stall', 1, 3, 4.8, 5),
    ...rows('pumpkin', 2, 7, 1.7, 0.5),
    ...rows('parasol', 1, 5, 3, -5.5),
    ['chilli', -2.6, 0],
  ],
  parking: [
    ...rows('car', 1, 4, 3.6, 4.5),
    ...rows('taxi', 1, 4, 3.6, -4.5),
    ...rows('cone', 1, 10, 1.4),
  ],
  offices: [centred('tower'), ...ring('bin', 14, 6.9)],
  farm: [['windmill', 4, 0], ...rows('pumpkin', 4, 7, 1.7, -3.8), ['chilli', 5, 6]],
  beach: [
    ['lighthouse', 4, 3.5],
    ...rows('parasol', 2, 4, 3.2, -4),
    ...rows('palm', 2, 1, 4, 4, -5),
  ],
  docks: [...rows('containers', 1, 2, 7.5, 4), ...rows('crate', 4, 6, 1.8, -3.6)],
  desert: [
    ...ring('cactus', 6, 6.3),
    ...ring('crate', 10, 3.8),
    centred('stall'),
    ['chilli', 6.8, 6.8],
  ],
  temple: [centred('pagoda'), ...ring('lamp', 12, 6.4), ...ring('tree', 4, 9)],
  woods: [...rows('pine', 3, 3, 5.6), ...rows('snowman', 2, 2, 5.6), ...ring('crate', 6, 1.9)],
  fair: [
    centred('cupcake'),
    ...ring('lollipop', 10, 4.4),
    ...ring('bin', 12, 6.8),
    ['chilli', -6.8, 6.8],
  ],
  spaceport: [centred('rocket'), ...ring('cone', 20, 4.6), ...ring('taxi', 4, 8)],
} satisfies Record<string, Item[]>;

export type PlanId = keyof typeof PLANS;

/** Where a thing is at a tick, and the way that it faces. */
export function placeOf(
  lot: Vec,
  [kind, x, y, moves]: Item,
  ticks: number,
): Vec & { angle: number } {
  if (!moves) return { x: lot.x + x, y: lot.y + y, angle: 0 };
  const [reach, sidesATick] = kind === 'walker' ? [PAVEMENT, 0.0016] : [LANE, 0.0034];
  const sides = (x + ticks * sidesATick) % 4;
  const side = Math.floor(sides);
  const along = reach * (2 * (sides - side) - 1);
  const [east, south] = side % 2 ? [reach, along] : [along, -reach];
  const sign = side < 2 ? 1 : -1;
  return { x: lot.x + sign * east, y: lot.y + sign * south, angle: (side * TAU) / 4 };
}

export function buildTown(rng: Rng, across: number, plans: readonly PlanId[]): Lot[] {
  const dealt = rng.shuffled(range(across * across).map((lot) => at(plans, lot % plans.length)));
  const tenth = (metres: number): number => Math.round(10 * metres) / 10 + 0;
  return dealt.map((plan, index) => {
    const flip = rng.pick([-1, 1]);
    const walkers = range(4).map((side): Item => ['walker', side + rng.int(0, 9) / 10, 0, true]);
    const traffic: Item = [
      rng.pick(['car', 'taxi', 'car', 'bus'] as const),
      rng.int(0, 39) / 10,
      0,
      true,
    ];
    const fixed = [...PLANS[plan], ...KERBSIDE].map(([kind, x, y]): Item => [
      kind,
      tenth(flip * x),
      tenth(y),
    ]);
    return {
      plan,
      x: ((index % across) + 0.5) * LOT_METRES,
      y: (Math.floor(index / across) + 0.5) * LOT_METRES,
      items: [...fixed, ...walkers, traffic],
    };
  });
}

export function lotsNear(lots: readonly Lot[], { x, y }: Vec, metres: number): Lot[] {
  const reach = LOT_METRES / 2 + metres;
  return lots.filter((lot) => Math.abs(lot.x - x) < reach && Math.abs(lot.y - y) < reach);
}

export const fits = (kind: Kind, radius: number): boolean => THINGS[kind].size < radius;
