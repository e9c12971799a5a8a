import { at } from '@playloft/engine/rules';
import { type Island, type IslandName, ISLANDS, type Strip } from './islands';
import { t } from './messages';
import type { Kind } from './state';

export interface Level {
  name: string;
  island: IslandName;
  kinds: readonly Kind[];
  landings: number;
  /** Between two arrivals, at the start of the shift. */
  gapTicks: number;
  storms: number;
  /** The share of craft that come in short of fuel. */
  maydays?: number;
  isNight?: true;
}

const PLANES: Kind[] = ['prop', 'jet'];
const THREE: Kind[] = ['prop', 'prop', 'jet', 'jet', 'copter'];
const FOUR: Kind[] = [...THREE, 'seaplane', 'seaplane'];
const ALL: Kind[] = [...FOUR, 'airship'];

export const LEVELS: readonly Level[] = [
  {
    name: t('First Shift'),
    island: 'palm',
    kinds: ['prop'],
    landings: 6,
    gapTicks: 330,
    storms: 0,
  },
  { name: t('Jet Set'), island: 'palm', kinds: PLANES, landings: 10, gapTicks: 290, storms: 0 },
  {
    name: t('A Passing Shower'),
    island: 'palm',
    kinds: PLANES,
    landings: 12,
    gapTicks: 270,
    storms: 1,
  },
  { name: t('Whirlybirds'), island: 'palm', kinds: THREE, landings: 14, gapTicks: 240, storms: 1 },
  { name: t('Holiday Rush'), island: 'palm', kinds: THREE, landings: 20, gapTicks: 190, storms: 1 },
  { name: t('The Lagoon'), island: 'atoll', kinds: FOUR, landings: 16, gapTicks: 220, storms: 1 },
  {
    name: t('Mayday'),
    island: 'atoll',
    kinds: FOUR,
    landings: 18,
    gapTicks: 205,
    storms: 1,
    maydays: 0.2,
  },
  { name: t('Gentle Giants'), island: 'atoll', kinds: ALL, landings: 18, gapTicks: 200, storms: 1 },
  { name: t('Monsoon'), island: 'atoll', kinds: FOUR, landings: 20, gapTicks: 195, storms: 2 },
  {
    name: t('Night Mail'),
    island: 'atoll',
    kinds: ALL,
    landings: 22,
    gapTicks: 170,
    storms: 1,
    isNight: true,
  },
  { name: t('The Fjord'), island: 'fjord', kinds: FOUR, landings: 20, gapTicks: 180, storms: 1 },
  {
    name: t('Ski Season'),
    island: 'fjord',
    kinds: ALL,
    landings: 24,
    gapTicks: 160,
    storms: 1,
    maydays: 0.12,
  },
  {
    name: t('Squalls'),
    island: 'fjord',
    kinds: FOUR,
    landings: 22,
    gapTicks: 170,
    storms: 2,
    maydays: 0.1,
  },
  {
    name: t('Air Show'),
    island: 'palm',
    kinds: ['jet', 'jet', 'prop'],
    landings: 30,
    gapTicks: 115,
    storms: 1,
  },
  {
    name: t('Polar Night'),
    island: 'fjord',
    kinds: ALL,
    landings: 26,
    gapTicks: 145,
    storms: 2,
    isNight: true,
  },
  {
    name: t('Smoking Mountain'),
    island: 'volcano',
    kinds: ALL,
    landings: 24,
    gapTicks: 155,
    storms: 1,
  },
  {
    name: t('Running on Fumes'),
    island: 'volcano',
    kinds: FOUR,
    landings: 26,
    gapTicks: 140,
    storms: 2,
    maydays: 0.3,
  },
  {
    name: t('Typhoon'),
    island: 'atoll',
    kinds: ALL,
    landings: 28,
    gapTicks: 135,
    storms: 3,
    maydays: 0.1,
  },
  {
    name: t('Fire by Night'),
    island: 'volcano',
    kinds: ALL,
    landings: 30,
    gapTicks: 120,
    storms: 2,
    maydays: 0.12,
    isNight: true,
  },
  {
    name: t('The Great Airlift'),
    island: 'volcano',
    kinds: ALL,
    landings: 40,
    gapTicks: 100,
    storms: 2,
    maydays: 0.15,
  },
];

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function islandOf(level: number): Island {
  return ISLANDS[levelAt(level).island];
}

export function stripFor(level: number, kind: Kind): Strip {
  const { strips } = islandOf(level);
  return at(
    strips,
    strips.findIndex((strip) => strip.kind === kind),
  );
}
