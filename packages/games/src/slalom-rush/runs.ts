/** The mountain's twenty runs, and what each brings. */
import { t } from './messages';

export type Stretch =
  | 'gates'
  | 'kicker'
  | 'forest'
  | 'rocks'
  | 'ice'
  | 'crevasse'
  | 'snowballs'
  | 'flush'
  | 'gale';

export const RUNS: readonly { name: string; brings?: Stretch }[] = [
  { name: t('Nursery Slope'), brings: 'kicker' },
  { name: t('Pine Glade'), brings: 'forest' },
  { name: t('Sunny Side') },
  { name: t('Boulder Field'), brings: 'rocks' },
  { name: t('Cocoa Run') },
  { name: t('Blue Ice'), brings: 'ice' },
  { name: t('Pink Morning') },
  { name: t('Mind the Gap'), brings: 'crevasse' },
  { name: t('Glacier Road') },
  { name: t('Chamois Leap') },
  { name: t('Snowball Alley'), brings: 'snowballs' },
  { name: t('Alpenglow') },
  { name: t('The Zip'), brings: 'flush' },
  { name: t('Last Lift') },
  { name: t('Devil’s Elbow') },
  { name: t('Moonlit Bowl') },
  { name: t('North Face') },
  { name: t('Howling Gully'), brings: 'gale' },
  { name: t('Black Diamond') },
  { name: t('The Big One') },
];
