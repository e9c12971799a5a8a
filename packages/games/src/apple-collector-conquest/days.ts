/** The orchard, its seasons, and the days of its two years. The ground is at y = 0, with y down. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';

export const ORCHARD = { halfWidth: 180, branches: -300, basket: -66 };

export type Fruit = 'apple' | 'pear' | 'cherry' | 'plum' | 'orange';
export type Pest = 'worm' | 'spider' | 'icicle' | 'wasp';
export type Season = 'spring' | 'summer' | 'autumn' | 'winter';

/** `grip` is how much the hedgehog's speed can change in a tick. */
export const SEASONS: Record<Season, { fruits: readonly Fruit[]; grip: number }> = {
  spring: { fruits: ['apple', 'pear', 'cherry'], grip: 1.6 },
  summer: { fruits: ['apple', 'plum', 'pear', 'orange'], grip: 1.6 },
  autumn: { fruits: ['apple', 'pear', 'plum', 'cherry'], grip: 1.6 },
  winter: { fruits: ['apple', 'orange', 'plum', 'pear'], grip: 0.45 },
};

export interface Day {
  name: string;
  season: Season;
  /** How many fruits each customer wants, and of how many kinds. */
  order: number;
  kinds: number;
  fallSpeed: number;
  wind: number;
  pests: readonly Pest[];
  crow: boolean;
  /** Fruit swings from side to side as it falls. */
  flutter?: boolean;
  night?: boolean;
  /** Dandelion clocks grow, and each holds back the sunset. */
  clocks?: boolean;
}

type Twist = 'crow' | 'flutter' | 'night' | 'clocks';
type Row = [string, Season, order: number, kinds: number, wind: number, ...(Pest | Twist)[]];

const FIRST_YEAR: readonly Row[] = [
  [t('First fruit'), 'spring', 3, 1, 0],
  [t('A nice pear'), 'spring', 4, 2, 0],
  [t('Something wriggles'), 'spring', 4, 2, 0, 'worm'],
  [t('Cherry time'), 'spring', 5, 3, 0, 'worm'],
  [t('April breeze'), 'spring', 5, 2, 0.7, 'worm'],
  [t('Plum weather'), 'summer', 5, 2, 0, 'worm'],
  [t('Along came a spider'), 'summer', 5, 2, 0, 'spider'],
  [t('Fruit salad'), 'summer', 6, 3, 0.5, 'worm'],
  [t('Cobwebs'), 'summer', 6, 3, 0, 'spider', 'worm'],
  [t('Summer storm'), 'summer', 6, 2, 1.2, 'spider', 'worm'],
  [t('The crow'), 'autumn', 6, 2, 0, 'crow'],
  [t('Windfalls'), 'autumn', 6, 3, 1.3, 'worm'],
  [t('Harvest'), 'autumn', 8, 3, 0.6, 'worm', 'crow'],
  [t('Halloween'), 'autumn', 7, 3, 0.8, 'spider', 'spider', 'crow'],
  [t('Gale'), 'autumn', 7, 3, 1.7, 'worm', 'spider', 'crow'],
  [t('First frost'), 'winter', 6, 2, 0, 'worm'],
  [t('Icicles'), 'winter', 7, 2, 0, 'icicle'],
  [t('Hungry birds'), 'winter', 7, 3, 0.7, 'icicle', 'crow'],
  [t('Blizzard'), 'winter', 7, 3, 1.5, 'icicle', 'worm'],
  [t('Midwinter feast'), 'winter', 9, 3, 1.1, 'icicle', 'worm', 'spider', 'crow'],
];

const SECOND_YEAR: readonly Row[] = [
  [t('Dandelion clocks'), 'spring', 10, 3, 0, 'clocks', 'worm'],
  [t('Blossom dance'), 'spring', 10, 2, 0, 'flutter', 'clocks', 'worm'],
  [t('May fair'), 'spring', 12, 3, 0.8, 'flutter', 'clocks', 'spider'],
  [t('Owl light'), 'spring', 11, 3, 0, 'night', 'worm'],
  [t('Jam day'), 'summer', 11, 2, 0, 'wasp', 'clocks'],
  [t('Picnic'), 'summer', 12, 3, 0.6, 'wasp', 'worm', 'clocks'],
  [t('Heat haze'), 'summer', 12, 3, 0, 'flutter', 'worm', 'crow'],
  [t('Fireflies'), 'summer', 12, 3, 0.7, 'night', 'spider', 'wasp'],
  [t('Cider press'), 'autumn', 14, 2, 0.8, 'wasp', 'worm', 'crow', 'clocks'],
  [t('Falling leaves'), 'autumn', 13, 3, 1.2, 'flutter', 'spider', 'crow'],
  [t('Harvest moon'), 'autumn', 14, 3, 0.6, 'night', 'wasp', 'crow', 'clocks'],
  [t('Whirlwind'), 'autumn', 13, 3, 1.8, 'flutter', 'wasp', 'worm', 'spider'],
  [t('Snow dance'), 'winter', 12, 2, 0, 'flutter', 'icicle', 'clocks'],
  [t('Northern lights'), 'winter', 13, 3, 0.6, 'night', 'icicle', 'spider'],
  [t('Whiteout'), 'winter', 13, 3, 1.7, 'flutter', 'icicle', 'crow', 'clocks'],
  [t('New Year’s Eve'), 'winter', 15, 3, 1.2, 'night', 'flutter', 'icicle', 'wasp', 'crow'],
];

const PESTS: readonly Pest[] = ['worm', 'spider', 'icicle', 'wasp'];

export const isPestKind = (kind: string): kind is Pest => PESTS.some((pest) => pest === kind);

function dayFrom([name, season, order, kinds, wind, ...rest]: Row, fallSpeed: number): Day {
  const has = (twist: Twist): boolean => rest.includes(twist);
  return {
    name,
    season,
    order,
    kinds,
    wind,
    fallSpeed,
    pests: rest.filter(isPestKind),
    crow: has('crow'),
    flutter: has('flutter'),
    night: has('night'),
    clocks: has('clocks'),
  };
}

const YEARS = [
  FIRST_YEAR.map((row, index) => dayFrom(row, 2.3 + 0.075 * index)),
  SECOND_YEAR.map((row, index) => dayFrom(row, 3.2 + 0.12 * index)),
] as const;

/** Customers come for as long as she keeps up with them. */
export const MARKET_LEVEL = FIRST_YEAR.length + SECOND_YEAR.length + 1;

/** Each customer brings the weather and the pests of a later day, and the fruit falls ever faster. */
const MARKET: readonly Day[] = YEARS.flat()
  .filter((_, index) => index % 2 === 0)
  .map((day, index) => ({
    ...day,
    name: t('Endless market'),
    order: Math.min(day.order, 8),
    fallSpeed: 2.6 + 0.14 * index,
    clocks: true,
  }));

export const marketDayAfter = (served: number): Day =>
  at(MARKET, Math.min(served, MARKET.length - 1));

export const DAYS: readonly Day[] = [...YEARS.flat(), marketDayAfter(0)];

/** From this level on, a bumper crop has larger orders and more haste in the same daylight. */
const BUMPER_FROM = 29;

export const BUMPER_DAYS: readonly Day[] = DAYS.map((day, index) => {
  const press = Math.max(0, index + 2 - BUMPER_FROM);
  return {
    ...day,
    order: day.order + Math.round(1.6 * press),
    fallSpeed: day.fallSpeed + 0.12 * press,
  };
});

export const CUSTOMERS = 3;

export const dayTicksOf = ({ order }: Day): number => 900 + 125 * CUSTOMERS * order;
