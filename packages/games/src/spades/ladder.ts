/** A band's way from a front porch to the top of the bill. The second at each table is her partner. */
import type { Strength } from '@playloft/engine/rules';
import type { Rung } from '../kits/cardroom/ladder';
import { t } from './messages';

export const RIVALS = {
  junior: 'easy',
  pearl: 'easy',
  hattie: 'medium',
  slim: 'medium',
  coco: 'medium',
  ray: 'hard',
  odessa: 'hard',
  deacon: 'hard',
} as const satisfies Record<string, Strength>;
export type Name = keyof typeof RIVALS;

export const LADDER: readonly Rung<Name>[] = [
  { name: t('Porch Light'), rivals: ['junior', 'ray', 'pearl'] },
  { name: t('Sweet Tea'), rivals: ['pearl', 'hattie', 'junior'] },
  { name: t('Slim Stops By'), rivals: ['slim', 'ray', 'junior'] },
  { name: t('Fireflies'), rivals: ['pearl', 'odessa', 'hattie'] },
  { name: t('Bragging Rights'), rivals: ['hattie', 'ray', 'slim'] },
  { name: t('Corner Booth'), rivals: ['coco', 'ray', 'pearl'] },
  { name: t('Ten for Two'), rivals: ['junior', 'hattie', 'coco'] },
  { name: t('Blue Plate Special'), rivals: ['slim', 'odessa', 'coco'] },
  { name: t('Last Slice'), rivals: ['coco', 'slim', 'hattie'] },
  { name: t('Closing Time'), rivals: ['odessa', 'ray', 'pearl'] },
  { name: t('Up the Fire Escape'), rivals: ['hattie', 'ray', 'coco'] },
  { name: t('Eyes Shut'), rivals: ['slim', 'odessa', 'deacon'] },
  { name: t('City Lights'), rivals: ['odessa', 'ray', 'hattie'] },
  { name: t('Heat Wave'), rivals: ['ray', 'coco', 'slim'] },
  { name: t('Top of the Block'), rivals: ['deacon', 'ray', 'odessa'] },
  { name: t('Sound Check'), rivals: ['coco', 'odessa', 'deacon'] },
  { name: t('First Set'), rivals: ['ray', 'deacon', 'odessa'] },
  { name: t('Trading Fours'), rivals: ['deacon', 'odessa', 'ray'] },
  { name: t('After Hours'), rivals: ['odessa', 'slim', 'deacon'] },
  { name: t('Top of the Bill'), rivals: ['deacon', 'hattie', 'odessa'] },
];
