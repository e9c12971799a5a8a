/** A winter with the family, from the kitchen to the fair. */
import type { Strength } from '@playloft/engine/rules';
import type { Rung } from '../kits/cardroom/ladder';
import { t } from './messages';

export const RIVALS = {
  misha: 'easy',
  dasha: 'easy',
  boris: 'medium',
  olga: 'medium',
  timur: 'medium',
  lena: 'hard',
  ded: 'hard',
  babushka: 'hard',
} as const satisfies Record<string, Strength>;
export type Name = keyof typeof RIVALS;

export const LADDER: readonly Rung<Name>[] = [
  { name: t('While the Kettle Boils'), rivals: ['misha'] },
  { name: t('Cousins'), rivals: ['dasha', 'misha'] },
  { name: t('Jam in the Tea'), rivals: ['olga'] },
  { name: t('Everyone Throws In'), rivals: ['misha', 'boris', 'dasha'] },
  { name: t('Uncle’s Turn'), rivals: ['boris'] },
  { name: t('Pass It On'), rivals: ['dasha'] },
  { name: t('Top Bunk'), rivals: ['timur', 'misha'] },
  { name: t('A Full Compartment'), rivals: ['olga', 'timur', 'boris'] },
  { name: t('Birches All Day'), rivals: ['timur'] },
  { name: t('The Conductor'), rivals: ['lena'] },
  { name: t('Fifty-Two'), rivals: ['boris'] },
  { name: t('Nothing Bites'), rivals: ['timur', 'olga'] },
  { name: t('Thick Ice'), rivals: ['ded', 'boris', 'lena'] },
  { name: t('Northern Lights'), rivals: ['lena', 'ded'] },
  { name: t('Old Tricks'), rivals: ['ded'] },
  { name: t('Hot Pancakes'), rivals: ['olga', 'lena', 'timur'] },
  { name: t('Sleigh Bells'), rivals: ['babushka', 'ded', 'lena'] },
  { name: t('Round and Round'), rivals: ['ded', 'babushka'] },
  { name: t('The Last Train Home'), rivals: ['lena'] },
  { name: t('Nobody’s Fool'), rivals: ['babushka'] },
];
