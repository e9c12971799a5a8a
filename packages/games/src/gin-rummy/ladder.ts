/** A summer on the lemon coast, and the guests who want a game. */
import type { Strength } from '@playloft/engine/rules';
import type { Rung } from '../kits/cardroom/ladder';
import { t } from './messages';

export const RIVALS = {
  nico: 'easy',
  bea: 'easy',
  aldo: 'medium',
  margot: 'medium',
  felix: 'medium',
  nonna: 'hard',
  contessa: 'hard',
} as const satisfies Record<string, Strength>;
export type Name = keyof typeof RIVALS;

export const LADDER: readonly Rung<Name>[] = [
  { name: t('Lemonade'), rivals: ['nico'] },
  { name: t('A Seat in the Shade'), rivals: ['bea'] },
  { name: t('Nico’s Revenge'), rivals: ['nico'] },
  { name: t('The Long Lunch'), rivals: ['aldo'] },
  { name: t('Pick of the Grove'), rivals: ['margot'] },
  { name: t('Deckchairs'), rivals: ['bea'] },
  { name: t('Sand in the Pack'), rivals: ['felix'] },
  { name: t('Big Gin'), rivals: ['aldo'] },
  { name: t('High Tide'), rivals: ['margot'] },
  { name: t('Nonna’s Parasol'), rivals: ['nonna'] },
  { name: t('Painted Houses'), rivals: ['nico'] },
  { name: t('The Upcard Rules'), rivals: ['felix'] },
  { name: t('The Evening Stroll'), rivals: ['aldo'] },
  { name: t('The Yacht Comes In'), rivals: ['contessa'] },
  { name: t('Harbour Lights'), rivals: ['nonna'] },
  { name: t('An Invitation'), rivals: ['margot'] },
  { name: t('Nothing but Gin'), rivals: ['felix'] },
  { name: t('Moon on the Bay'), rivals: ['contessa'] },
  { name: t('The Last Waltz'), rivals: ['nonna'] },
  { name: t('The Golden Lemon'), rivals: ['contessa'] },
];
