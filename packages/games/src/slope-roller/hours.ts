/** The 24 hours of the sun's journey, and what each brings. */
import { t } from './messages';

export type Trial =
  | 'obelisks'
  | 'doors'
  | 'gaps'
  | 'bridges'
  | 'sliders'
  | 'holes'
  | 'tilts'
  | 'crushers'
  | 'kickers'
  | 'boulders'
  | 'glass'
  | 'ferries';

export const HOURS: readonly { name: string; brings?: Trial }[] = [
  { name: t('First Light'), brings: 'obelisks' },
  { name: t('Temple Doors'), brings: 'doors' },
  { name: t('Morning Leap'), brings: 'gaps' },
  { name: t('Reed Bridges'), brings: 'bridges' },
  { name: t('Restless Stones'), brings: 'sliders' },
  { name: t('Short Shadows') },
  { name: t('High Noon'), brings: 'holes' },
  { name: t('Heat Haze') },
  { name: t('Leaning Road'), brings: 'tilts' },
  { name: t('Siesta') },
  { name: t('Stone Jaws'), brings: 'crushers' },
  { name: t('Golden Hour') },
  { name: t('Narrow Ramps'), brings: 'kickers' },
  { name: t('Afterglow') },
  { name: t('Rolling Thunder'), brings: 'boulders' },
  { name: t('Evening Star') },
  { name: t('Road of Glass'), brings: 'glass' },
  { name: t('Owl Light') },
  { name: t('Midnight Ferries') },
  { name: t('The Underworld'), brings: 'ferries' },
  { name: t('Serpent’s Hour') },
  { name: t('Deepest Dark') },
  { name: t('Last Gate') },
  { name: t('Sunrise') },
];
