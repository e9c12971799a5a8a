import { type Region, regions } from './countries';
import { t } from './messages';

export interface Country {
  /** The name of its shape. */
  id: string;
  name: string;
  capital: string | undefined;
  region: Region;
  /** From 0, the best known of its region, towards 1. */
  obscurity: number;
}

export const REGION_NAMES: Record<Region, string> = {
  north: t('North America'),
  south: t('South America'),
  europe: t('Europe'),
  africa: t('Africa'),
  asia: t('Asia'),
  islands: t('Oceania and the Isles'),
};
const REGIONS: readonly Region[] = ['south', 'europe', 'north', 'asia', 'africa', 'islands'];

export const COUNTRIES: readonly Country[] = REGIONS.flatMap((region) =>
  Object.entries(regions[region]).map(([id, [name, capital]], rank, { length }) => ({
    id,
    name,
    capital,
    region,
    obscurity: rank / length,
  })),
);

export interface Journey {
  name: string;
  region?: Region;
  asks: 'countries' | 'capitals';
  /** The part of each region's list that it draws on. */
  span: [from: number, to: number];
}

const isSmall = (region: Region): boolean => Object.keys(regions[region]).length < 20;
const world = (name: string, asks: Journey['asks'], from: number, to: number): Journey => ({
  name,
  asks,
  span: [from, to],
});

const firstLooks = REGIONS.map((region): Journey => ({
  name: REGION_NAMES[region],
  region,
  asks: 'countries',
  span: [0, isSmall(region) ? 1 : 0.34],
}));
const capitals = firstLooks.map((journey): Journey => ({
  ...journey,
  name: t('Capitals: {region}', { region: journey.name }),
  asks: 'capitals',
}));
const large = REGIONS.filter((region) => !isSmall(region));

export const JOURNEYS: readonly Journey[] = [
  world(t('The Big Ones'), 'countries', 0, 0.075),
  ...firstLooks,
  world(t('Famous Capitals'), 'capitals', 0, 0.15),
  ...large.map((region): Journey => ({
    name: t('Deeper into {region}', { region: REGION_NAMES[region] }),
    region,
    asks: 'countries',
    span: [0.34, 0.7],
  })),
  world(t('Round the World'), 'countries', 0, 0.6),
  ...capitals,
  ...large.map((region): Journey => ({
    name: t('Every Corner of {region}', { region: REGION_NAMES[region] }),
    region,
    asks: 'countries',
    span: [0.7, 1],
  })),
  world(t('Far-Off Capitals'), 'capitals', 0.3, 0.7),
  world(t('Pole to Pole'), 'countries', 0.4, 1),
  world(t('The Great Migration'), 'capitals', 0.6, 1),
];

export function countriesOn({ region, asks, span: [from, to] }: Journey): number[] {
  return COUNTRIES.flatMap((country, index) => {
    const isInSpan = country.obscurity >= from && country.obscurity < to;
    return isInSpan &&
      country.region === (region ?? country.region) &&
      (asks === 'countries' || country.capital)
      ? [index]
      : [];
  });
}
