/** The teams, and the three cups in which she meets them. Level 1 is a friendly. */
import { at, type Strength } from '@playloft/engine/rules';
import type { Marksman } from '../kits/table/aiming';
import type { Build } from './builds';
import { STRENGTHS } from './coach';
import { t } from './messages';
import type { Formation } from './pitch';

export type SideId = 'reds' | 'oxen' | 'giants' | 'needles';
export type Options = { opponent: Strength | 'friend'; formation: Formation; team: SideId };

export interface Team {
  name: string;
  color: string;
  build: Build;
}

export const SIDES: Record<SideId, Team> = {
  reds: { name: t('Reds'), color: '#f5392f', build: 'even' },
  oxen: { name: t('Oxen'), color: '#d9531e', build: 'heavy' },
  giants: { name: t('Giants'), color: '#d92b6b', build: 'broad' },
  needles: { name: t('Needles'), color: '#b81f2e', build: 'slight' },
};

const CUPS = [t('Village Cup'), t('County Cup'), t('Champions’ Cup')];
const ROUNDS = [t('First round'), t('Quarter-final'), t('Semi-final'), t('Final')];

const ENTRANTS: readonly [name: string, color: string, Build, Formation][] = [
  [t('Ducklings'), '#e0a800', 'slight', '1-1-3'],
  [t('Millers'), '#2f7df5', 'even', '1-2-2'],
  [t('Badgers'), '#38324d', 'heavy', '1-3-1'],
  [t('Herons'), '#18a9c9', 'broad', '1-2-2'],
  [t('Thistles'), '#8b4fe0', 'slight', '1-3-1'],
  [t('Mariners'), '#1f3fa8', 'even', '1-1-3'],
  [t('Tortoises'), '#14704a', 'broad', '2-2-1'],
  [t('Miners'), '#5a5f80', 'heavy', '1-2-2'],
  [t('Hornets'), '#c99400', 'slight', '1-1-3'],
  [t('Glaciers'), '#3fa8e8', 'broad', '1-3-1'],
  [t('Panthers'), '#251a3f', 'even', '1-2-2'],
  [t('Titans'), '#6a2fd1', 'heavy', '2-2-1'],
];

export const LEVEL_NAMES = [
  t('Friendly'),
  ...CUPS.flatMap((cup) => ROUNDS.map((round) => t('{cup}: {round}', { cup, round }))),
];

/** `tie` counts the matches of all the cups from 0. */
export function entrantIn(tie: number): Team & { formation: Formation } {
  const [name, color, build, formation] = at(ENTRANTS, tie);
  return { name, color, build, formation };
}

export const isFinal = (tie: number): boolean => (tie + 1) % ROUNDS.length === 0;

/** Each tie sharpens the strength that she chose. */
export function marksmanIn(strength: Strength, tie = 0): Marksman & { worth: number } {
  const { ideas, shake, worth } = STRENGTHS[strength];
  const nerves = 1 - tie / (ENTRANTS.length + 3);
  return {
    ideas: Math.min(STRENGTHS.hard.ideas, ideas + 2 * tie),
    shake: shake * nerves * nerves,
    worth: worth + Math.floor(tie / ROUNDS.length),
  };
}
