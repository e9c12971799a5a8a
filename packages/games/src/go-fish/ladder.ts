/** From a rock pool down to the reef and the wreck, and out to the ice. */
import type { Strength } from '@playloft/engine/rules';
import type { Rung } from '../kits/cardroom/ladder';
import { t } from './messages';

export const RIVALS = {
  seal: 'easy',
  otter: 'easy',
  penguin: 'medium',
  turtle: 'medium',
  walrus: 'hard',
  bear: 'hard',
} as const satisfies Record<string, Strength>;
export type Name = keyof typeof RIVALS;

export const LADDER: readonly Rung<Name>[] = [
  { name: t('First Splash'), rivals: ['seal'] },
  { name: t('Two of a Kind'), rivals: ['otter'] },
  { name: t('Three Friends'), rivals: ['seal', 'otter'] },
  { name: t('Sandcastles'), rivals: ['turtle'] },
  { name: t('Beach Party'), rivals: ['otter', 'penguin', 'seal'] },
  { name: t('Four of a Kind'), rivals: ['seal'] },
  { name: t('Bubbles'), rivals: ['otter', 'turtle'] },
  { name: t('Coral Garden'), rivals: ['penguin'] },
  { name: t('Hide and Seek'), rivals: ['turtle', 'seal', 'penguin'] },
  { name: t('Old Whiskers'), rivals: ['walrus'] },
  { name: t('Sunken Gold'), rivals: ['otter'] },
  { name: t('The Anchor'), rivals: ['penguin', 'turtle'] },
  { name: t('Deep Down'), rivals: ['seal', 'walrus', 'turtle'] },
  { name: t('The Captain’s Chest'), rivals: ['walrus', 'penguin'] },
  { name: t('Treasure!'), rivals: ['bear'] },
  { name: t('One Try Each'), rivals: ['penguin'] },
  { name: t('Cold Toes'), rivals: ['turtle', 'bear'] },
  { name: t('The Big Floe'), rivals: ['walrus', 'penguin', 'bear'] },
  { name: t('Long Memories'), rivals: ['bear', 'walrus'] },
  { name: t('Top of the World'), rivals: ['turtle', 'bear', 'walrus'] },
];
