/** Twenty tournaments along a desert trail, and the characters who enter them. */
import { at, type Strength } from '@playloft/engine/rules';
import { type Rung, venueOf } from '../kits/cardroom/ladder';
import { t } from './messages';

export const RIVALS = {
  dusty: 'easy',
  clem: 'easy',
  daisy: 'easy',
  cookie: 'easy',
  rosa: 'medium',
  doc: 'medium',
  buck: 'medium',
  mei: 'hard',
  marshal: 'hard',
  belle: 'hard',
} as const satisfies Record<string, Strength>;
export type Name = keyof typeof RIVALS;

/** How much too readily one plays a hand, and how readily one bets it. */
interface Temper {
  looseness: number;
  nerve: number;
}

const EVEN: Temper = { looseness: 0, nerve: 0.08 };
const TEMPERS: Partial<Record<Name, Temper>> = {
  dusty: { looseness: 0.05, nerve: 0.4 },
  clem: { looseness: -0.12, nerve: 0 },
  cookie: { looseness: 0.08, nerve: 0 },
  doc: { looseness: -0.05, nerve: 0 },
  buck: { looseness: 0.04, nerve: 0.35 },
  marshal: { looseness: -0.02, nerve: 0.02 },
  belle: { looseness: 0.02, nerve: 0.22 },
};

export const LADDER: readonly Rung<Name>[] = [
  { name: t('Round the Campfire'), rivals: ['dusty', 'clem', 'daisy', 'cookie', 'doc'] },
  { name: t('Beans and Blinds'), rivals: ['cookie', 'rosa', 'dusty', 'daisy', 'clem'] },
  { name: t('Coyote Hour'), rivals: ['daisy', 'buck', 'clem', 'doc', 'cookie'] },
  { name: t('A Rider Comes In'), rivals: ['rosa', 'dusty', 'buck', 'cookie', 'daisy'] },
  { name: t('Boss of the Trail'), rivals: ['doc', 'clem', 'rosa', 'buck', 'dusty'] },
  { name: t('Swing Doors'), rivals: ['cookie', 'doc', 'daisy', 'rosa', 'clem'] },
  { name: t('Ante Up'), rivals: ['buck', 'daisy', 'rosa', 'dusty', 'doc'] },
  { name: t('The Piano Stops'), rivals: ['dusty', 'rosa', 'belle', 'clem', 'buck'] },
  { name: t('Saturday Night'), rivals: ['doc', 'mei', 'cookie', 'buck', 'rosa'] },
  { name: t('Talk of the Town'), rivals: ['rosa', 'buck', 'marshal', 'doc', 'daisy'] },
  { name: t('Silver Seam'), rivals: ['clem', 'doc', 'mei', 'rosa', 'buck'] },
  { name: t('Pot Limit'), rivals: ['buck', 'marshal', 'dusty', 'mei', 'doc'] },
  { name: t('Fool’s Gold'), rivals: ['belle', 'cookie', 'rosa', 'marshal', 'buck'] },
  { name: t('By Lantern Light'), rivals: ['mei', 'doc', 'belle', 'buck', 'rosa'] },
  { name: t('The Mother Lode'), rivals: ['marshal', 'rosa', 'mei', 'daisy', 'belle'] },
  { name: t('Main Street'), rivals: ['doc', 'belle', 'buck', 'mei', 'rosa'] },
  { name: t('Deep Pockets'), rivals: ['rosa', 'mei', 'marshal', 'belle', 'dusty'] },
  { name: t('Tumbleweed'), rivals: ['belle', 'buck', 'mei', 'doc', 'marshal'] },
  { name: t('Five to Twelve'), rivals: ['marshal', 'belle', 'rosa', 'mei', 'buck'] },
  { name: t('High Noon'), rivals: ['mei', 'marshal', 'belle', 'doc', 'rosa'] },
];

/** The worst place that still takes her on to the next tournament. */
export const placeNeeded = (level: number): number => at([3, 2, 2, 1], venueOf(level));

export function temperAt(level: number, seat: number): Temper {
  const name = at(LADDER, level - 1).rivals[seat - 1];
  return (name && TEMPERS[name]) ?? EVEN;
}
