import { at } from '@playloft/engine/rules';
import { t } from './messages';
import { HEARTS } from './state';

/** `mix` is how many in a hundred of the gaps between two fruits have each thing. */
export interface Level {
  name: string;
  /** Where she has fewer than usual. */
  hearts?: number;
  mix: Partial<
    Record<
      | 'lily'
      | 'wasp'
      | 'carried'
      | 'ripe'
      | 'geyser'
      | 'puffball'
      | 'hoop'
      | 'dragonfly'
      | 'bungee',
      number
    >
  >;
}

export const LEVELS: readonly Level[] = [
  { name: t('Lily Pond'), mix: { lily: 100 } },
  { name: t('Stepping Leaves'), mix: { lily: 80 } },
  { name: t('Hide and Eat'), mix: { lily: 75, wasp: 30 } },
  { name: t('Open Water'), mix: { lily: 45, wasp: 25 } },
  { name: t('The Hum'), mix: { lily: 55, wasp: 50 } },
  { name: t('Air Mail'), mix: { lily: 55, carried: 45 } },
  { name: t('Hummingbird Hill'), mix: { lily: 45, carried: 60, wasp: 25 } },
  { name: t('Golden Hour'), mix: { lily: 30, carried: 30, wasp: 40 } },
  { name: t('Overripe'), mix: { lily: 50, ripe: 45 } },
  { name: t('Windfall'), mix: { lily: 35, ripe: 60, wasp: 30 } },
  { name: t('Fruit Market'), mix: { lily: 30, ripe: 35, carried: 40, wasp: 30 } },
  { name: t('Hot Springs'), mix: { lily: 20, geyser: 40 } },
  { name: t('Steam Bath'), mix: { lily: 15, geyser: 35, wasp: 45 } },
  { name: t('Rising Mist'), mix: { lily: 15, geyser: 25, carried: 55, wasp: 25 } },
  { name: t('Puffballs'), mix: { lily: 40, puffball: 35 } },
  { name: t('Spore Alley'), mix: { lily: 25, puffball: 40, wasp: 35 } },
  { name: t('Nightfall'), mix: { lily: 15, puffball: 20, ripe: 45, wasp: 35 } },
  { name: t('The Nest'), mix: { lily: 15, wasp: 60, hoop: 35 } },
  { name: t('Nothing Stays Still'), mix: { lily: 10, carried: 90, geyser: 15, wasp: 30 } },
  { name: t('Last Harvest'), mix: { lily: 10, ripe: 90, wasp: 40 } },
  { name: t('Rapids'), mix: { geyser: 15, puffball: 35, carried: 40, wasp: 45 } },
  { name: t('Black Water'), mix: { ripe: 45, carried: 45, wasp: 50, dragonfly: 30 } },
  { name: t('Moon Bridge'), mix: { puffball: 45, ripe: 60, wasp: 55 } },
  { name: t('The Great Fig'), mix: { puffball: 40, ripe: 50, carried: 60, wasp: 75 } },
  { name: t('Rainbow Reach'), mix: { lily: 20, hoop: 45, dragonfly: 25, wasp: 30 } },
  { name: t('Rubber Trees'), mix: { lily: 40, bungee: 45, wasp: 20 } },
  { name: t('Long Stretch'), mix: { lily: 20, bungee: 50, geyser: 20, hoop: 25 } },
  { name: t('The Delta'), mix: { lily: 10, bungee: 30, carried: 40, dragonfly: 30, wasp: 35 } },
  {
    name: t('Mangroves'),
    hearts: 2,
    mix: { bungee: 35, ripe: 40, puffball: 25, hoop: 25, wasp: 45 },
  },
  {
    name: t('The Open Sea'),
    hearts: 1,
    mix: { bungee: 25, ripe: 45, carried: 50, puffball: 35, wasp: 60 },
  },
];

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function heartsOn(level: number): number {
  return levelAt(level).hearts ?? HEARTS;
}
