/** Twenty stops from a lakeside to a mountain camp, and the travellers who play at them. */
import type { Strength } from '@playloft/engine/rules';
import type { Rung } from '../kits/cardroom/ladder';
import { t } from './messages';

export const RIVALS = {
  bibek: 'easy',
  mina: 'easy',
  finn: 'easy',
  sita: 'medium',
  hari: 'medium',
  pema: 'medium',
  dorje: 'hard',
  anjali: 'hard',
  baje: 'hard',
} as const satisfies Record<string, Strength>;
export type Name = keyof typeof RIVALS;

export const LADDER: readonly Rung<Name>[] = [
  { name: t('Milk Tea'), rivals: ['bibek', 'mina', 'finn'] },
  { name: t('Painted Boats'), rivals: ['finn', 'sita', 'bibek'] },
  { name: t('Kite Weather'), rivals: ['mina', 'hari', 'finn'] },
  { name: t('Still Water'), rivals: ['hari', 'bibek', 'sita'] },
  { name: t('The Lake Cup'), rivals: ['sita', 'pema', 'mina'] },
  { name: t('Market Day'), rivals: ['bibek', 'hari', 'pema'] },
  { name: t('Marigolds'), rivals: ['pema', 'sita', 'hari'] },
  { name: t('The Big Call'), rivals: ['mina', 'anjali', 'finn'] },
  { name: t('A Thousand Lamps'), rivals: ['hari', 'anjali', 'bibek'] },
  { name: t('The Festival Cup'), rivals: ['sita', 'anjali', 'hari'] },
  { name: t('Stone Steps'), rivals: ['finn', 'dorje', 'pema'] },
  { name: t('The Rope Bridge'), rivals: ['pema', 'dorje', 'sita'] },
  { name: t('No Spade Spared'), rivals: ['hari', 'baje', 'pema'] },
  { name: t('Rice and Rain'), rivals: ['anjali', 'dorje', 'mina'] },
  { name: t('The Terrace Cup'), rivals: ['dorje', 'sita', 'anjali'] },
  { name: t('Thin Air'), rivals: ['pema', 'baje', 'dorje'] },
  { name: t('Yak Bells'), rivals: ['anjali', 'baje', 'hari'] },
  { name: t('The Icefall'), rivals: ['dorje', 'baje', 'sita'] },
  { name: t('Before Dawn'), rivals: ['baje', 'anjali', 'dorje'] },
  { name: t('The Summit Cup'), rivals: ['anjali', 'baje', 'dorje'] },
];
