/** The orchard, its seasons, and the twenty days of its year. The ground is at y = 0, with y down. */
import { t } from './messages';

export const ORCHARD = { halfWidth: 180, branches: -300, basket: -66 };

export type Fruit = 'apple' | 'pear' | 'cherry' | 'plum' | 'orange';
export type Pest = 'worm' | 'spider' | 'icicle';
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
}

const ROWS: readonly [
  string,
  Season,
  order: number,
  kinds: number,
  wind: number,
  ...(Pest | 'crow')[],
][] = [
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

export const DAYS: readonly Day[] = ROWS.map(
  ([name, season, order, kinds, wind, ...nuisances], index) => ({
    name,
    season,
    order,
    kinds,
    wind,
    fallSpeed: 2.3 + 0.075 * index,
    pests: nuisances.filter((nuisance) => nuisance !== 'crow'),
    crow: nuisances.includes('crow'),
  }),
);

export const CUSTOMERS = 3;
export const dayTicksOf = ({ order }: Day): number => 900 + 125 * CUSTOMERS * order;
