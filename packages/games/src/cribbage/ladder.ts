/** The island's league, from the quay to the lighthouse. */
import type { Strength } from '@playloft/engine/rules';
import type { Rung } from '../kits/cardroom/ladder';
import { t } from './messages';

export const RIVALS = {
  wren: 'easy',
  barney: 'easy',
  morag: 'medium',
  tam: 'medium',
  skipper: 'hard',
  edith: 'hard',
} as const satisfies Record<string, Strength>;
export type Name = keyof typeof RIVALS;

export const LADDER: readonly Rung<Name>[] = [
  { name: t('Waiting for the Ferry'), rivals: ['wren'] },
  { name: t('Fifteen Two'), rivals: ['barney'] },
  { name: t('Gulls and Chips'), rivals: ['wren'] },
  { name: t('Mending Nets'), rivals: ['tam'] },
  { name: t('Pride of the Quay'), rivals: ['morag'] },
  { name: t('By the Fire'), rivals: ['barney'] },
  { name: t('Three for Last'), rivals: ['morag'] },
  { name: t('One for His Nob'), rivals: ['tam'] },
  { name: t('League Night'), rivals: ['morag'] },
  { name: t('Last Orders'), rivals: ['skipper'] },
  { name: t('Below Deck'), rivals: ['wren'] },
  { name: t('Upside Down'), rivals: ['barney'] },
  { name: t('Slack Water'), rivals: ['tam'] },
  { name: t('Slowest Boat Wins'), rivals: ['morag'] },
  { name: t('The Skipper’s Cabin'), rivals: ['skipper'] },
  { name: t('Count Your Own'), rivals: ['barney'] },
  { name: t('Muggins!'), rivals: ['tam'] },
  { name: t('Gale Warning'), rivals: ['edith'] },
  { name: t('The Long Watch'), rivals: ['skipper'] },
  { name: t('Keeper of the Light'), rivals: ['edith'] },
];
