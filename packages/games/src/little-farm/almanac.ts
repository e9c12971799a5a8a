/** Everything that can be grown, kept or made, and the rank of farmer at which it comes. */

export const CROPS = [
  'wheat',
  'carrot',
  'strawberry',
  'tomato',
  'corn',
  'pumpkin',
  'grape',
  'kale',
] as const;
export const WORKS = [
  'egg',
  'flour',
  'milk',
  'bread',
  'jam',
  'wool',
  'cheese',
  'soup',
  'scarf',
  'pie',
  'honey',
  'juice',
] as const;
export const GOODS = [...CROPS, ...WORKS] as const;
export type Crop = (typeof CROPS)[number];
export type Work = (typeof WORKS)[number];
export type Good = Crop | Work;

export const DAYS_A_SEASON = 6;
export const MOST_PLOTS = 16;

/** `seasons` are those in which it yields double, from spring as 0. */
export const GROWING: Record<
  Crop,
  { days: number; seasons: number[]; rank: number; price: number }
> = {
  wheat: { days: 1, seasons: [0, 1, 2], rank: 0, price: 2 },
  carrot: { days: 2, seasons: [0, 3], rank: 0, price: 5 },
  strawberry: { days: 3, seasons: [0, 1], rank: 2, price: 8 },
  tomato: { days: 2, seasons: [1], rank: 4, price: 7 },
  corn: { days: 2, seasons: [1, 2], rank: 6, price: 6 },
  pumpkin: { days: 4, seasons: [2], rank: 9, price: 18 },
  kale: { days: 2, seasons: [3, 2], rank: 11, price: 7 },
  grape: { days: 3, seasons: [2], rank: 15, price: 15 },
};

/** An animal is fed, or a workshop filled, and by morning it has made `batch`. */
export const MAKING: Record<
  Work,
  { needs: Good[]; batch: number; rank: number; cost: number; price: number }
> = {
  egg: { needs: ['wheat'], batch: 2, rank: 0, cost: 0, price: 4 },
  flour: { needs: ['wheat', 'wheat'], batch: 2, rank: 1, cost: 40, price: 6 },
  milk: { needs: ['wheat', 'carrot'], batch: 2, rank: 3, cost: 110, price: 10 },
  bread: { needs: ['flour', 'egg'], batch: 2, rank: 5, cost: 200, price: 13 },
  jam: { needs: ['strawberry', 'strawberry'], batch: 2, rank: 7, cost: 420, price: 19 },
  wool: { needs: ['corn', 'corn'], batch: 2, rank: 8, cost: 650, price: 17 },
  cheese: { needs: ['milk', 'milk'], batch: 2, rank: 10, cost: 1100, price: 24 },
  soup: { needs: ['tomato', 'carrot', 'kale'], batch: 2, rank: 12, cost: 1700, price: 26 },
  scarf: { needs: ['wool', 'wool'], batch: 1, rank: 14, cost: 2600, price: 72 },
  pie: { needs: ['pumpkin', 'flour', 'egg'], batch: 2, rank: 17, cost: 4500, price: 40 },
  honey: { needs: ['strawberry'], batch: 1, rank: 19, cost: 5200, price: 48 },
  juice: { needs: ['grape', 'grape'], batch: 2, rank: 21, cost: 6000, price: 38 },
};

export function isCrop(good: Good): good is Crop {
  return good in GROWING;
}

export function entryOf(good: Good): { rank: number; price: number } {
  return isCrop(good) ? GROWING[good] : MAKING[good];
}

export function seasonOf(day: number): number {
  return Math.floor(day / DAYS_A_SEASON) % 4;
}

/** By rank, what she must earn within one season to reach the next. */
export const GOALS = [
  10, 60, 130, 200, 290, 380, 470, 570, 680, 790, 900, 1020, 1140, 1260, 1380, 1480, 1570, 1640,
  1700, 1750, 1830, 1900, 1980, 2050,
];
export const TOP_RANK = GOALS.length;
/** How many of each good the market buys in a season. */
export const MARKET_ROOM = 10;
