import { at, type Rng } from '@playloft/engine/rules';
import { CONTEST_NAMES, type ContestName } from './contests/all';
import { t } from './messages';

export interface Cup {
  name: string;
  /** How many contests it has, and how many of all the contests are known by then. */
  length: number;
  known: number;
  pace: number;
  /** Clouds of steam drift across the play, a junk's deck rolls under it, or the lanterns gutter. */
  twist?: 'fog' | 'swell' | 'dark';
}

export const CUPS: readonly Cup[] = [
  { name: t('Teacup'), length: 4, known: 4, pace: 1 },
  { name: t('Bamboo Cup'), length: 4, known: 7, pace: 1 },
  { name: t('Lantern Cup'), length: 4, known: 9, pace: 1 },
  { name: t('Sesame Cup'), length: 4, known: 10, pace: 1 },
  { name: t('Plum Cup'), length: 5, known: 11, pace: 1.04 },
  { name: t('Ginger Cup'), length: 5, known: 12, pace: 1.04 },
  { name: t('Jasmine Cup'), length: 5, known: 13, pace: 1.08 },
  { name: t('Lotus Cup'), length: 6, known: 13, pace: 1.08 },
  { name: t('Pepper Cup'), length: 4, known: 13, pace: 1.25 },
  { name: t('Peach Cup'), length: 6, known: 13, pace: 1.12 },
  { name: t('Steamy Cup'), length: 5, known: 13, pace: 1.08, twist: 'fog' },
  { name: t('Cloud Cup'), length: 6, known: 13, pace: 1.16, twist: 'fog' },
  { name: t('Chilli Cup'), length: 5, known: 13, pace: 1.35 },
  { name: t('Jade Cup'), length: 7, known: 13, pace: 1.2 },
  { name: t('Harbour Cup'), length: 5, known: 13, pace: 1.15, twist: 'swell' },
  { name: t('Typhoon Cup'), length: 6, known: 13, pace: 1.3, twist: 'swell' },
  { name: t('Moon Cup'), length: 6, known: 13, pace: 1.3, twist: 'dark' },
  { name: t('Firecracker Cup'), length: 5, known: 13, pace: 1.5, twist: 'dark' },
  { name: t('Dragon Cup'), length: 7, known: 13, pace: 1.4, twist: 'swell' },
  { name: t('The Grand Banquet'), length: 13, known: 13, pace: 1.35 },
];

export function cupAt(level: number): Cup {
  return at(CUPS, level - 1);
}

/** A cup's new contests are sure to be in it. Friends draw from them all. */
export function programmeFor(level: number, isShared: boolean, rng: Rng): ContestName[] {
  const { length, known } = cupAt(level);
  if (isShared) return rng.shuffled(CONTEST_NAMES).slice(0, Math.max(6, length));
  const before = level === 1 ? 0 : cupAt(level - 1).known;
  return [
    ...CONTEST_NAMES.slice(before, known),
    ...rng.shuffled(CONTEST_NAMES.slice(0, before)),
  ].slice(0, length);
}
