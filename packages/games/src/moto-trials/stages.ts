/** Each stage is a row of letters, which `course.ts` spells out. */
import { t } from './messages';

export const STAGES = [
  { name: t('Wind Me Up'), plan: 'h j b J h d u j J h' },
  { name: t('Going Up'), plan: 'b l J h l d j u J b l j J' },
  { name: t('Tick Tock'), plan: 'h p j b p J l d p j h p u J' },
  { name: t('Springtime'), plan: 's h j s d p J b s J l d h' },
  { name: t('Quarter Past'), plan: 'u J p l d d s b j p J h s d' },
  { name: t('Pendulum'), plan: 'h w j w J l w d b s j J w h' },
  { name: t('Escapement'), plan: 'j j p w u d J s p l J b w j' },
  { name: t('Trapdoors'), plan: 'b t h t J l t d j w s J t h' },
  { name: t('Cuckoo'), plan: 's w J t u u d p j j l J h w j' },
  { name: t('Half Past'), plan: 'p t w J l s d b j t J u p d w' },
  { name: t('Wrong Way Belt'), plan: 'c j c p J l c w d s J b t c j' },
  { name: t('Balance Wheel'), plan: 'G h w j t s J c p l d G J h t' },
  { name: t('Grandfather'), plan: 'l l J d w w G s t b j J p c j' },
  { name: t('Second Hand'), plan: 'j G j p t c J u d s w G J b p' },
  { name: t('Quarter To'), plan: 'p J w l G t s d c p j J b w' },
  { name: t('Night Watch'), plan: 'P t G P s w J u u G d c j t J' },
  { name: t('Alarm Bells'), plan: 'P w G J l t t s d j P c J G' },
  { name: t('Overwound'), plan: 's s J G w P u d t j G c l J w' },
  { name: t('Eleventh Hour'), plan: 'G P t w J l G s d P j j c w J t' },
  { name: t('Midnight'), plan: 'l P G w t J s u G d P c w j t s G J' },
];
