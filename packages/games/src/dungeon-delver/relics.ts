/** A relic works by itself from when it is found. There is one of each. */

export const RELICS = [
  'fang',
  'thorns',
  'amulet',
  'dagger',
  'axe',
  'hourglass',
  'ember',
  'icicle',
  'chalice',
  'chart',
  'feather',
  'purse',
  'cloak',
  'horn',
] as const;
export type Relic = (typeof RELICS)[number];

export const POWERS = {
  fang: 2,
  thorns: 2,
  amulet: 8,
  hourglass: 5,
  ember: 8,
  icicle: 4,
  purse: 3,
  horn: 3,
};

export const isRelic = (item: string): item is Relic => RELICS.some((relic) => relic === item);

export const owns = ({ relics }: { relics?: Relic[] }, relic: Relic): boolean =>
  relics?.includes(relic) ?? false;
