import { t } from './messages';
import type { FoeKind } from './state';

export type Omen = 'rain' | 'owls' | 'wind';

export interface Night {
  name: string;
  minutes: number;
  /** Multiplies the foes' health. */
  gloom: number;
  /** In the order in which they join, at even intervals. */
  foes: readonly FoeKind[];
  omen?: Omen;
}

export const NIGHTS_A_PLACE = 3;

export const NIGHTS: readonly Night[] = [
  {
    name: t('A Short Summer Night'),
    minutes: 4,
    gloom: 0.8,
    foes: ['moth', 'gloom', 'bat', 'slug'],
  },
  {
    name: t('The Garden'),
    minutes: 7,
    gloom: 0.9,
    foes: ['moth', 'gloom', 'bat', 'slug', 'wisp', 'spider'],
  },
  {
    name: t('The Orchard'),
    minutes: 10,
    gloom: 1,
    foes: ['moth', 'gloom', 'bat', 'slug', 'wisp', 'spider', 'cloud', 'toad'],
  },
  {
    name: t('Marsh Lights'),
    minutes: 10,
    gloom: 1.1,
    foes: ['gloom', 'moth', 'wisp', 'slug', 'toad', 'bat', 'cloud', 'snuffer'],
  },
  {
    name: t('Toad Hollow'),
    minutes: 10,
    gloom: 1.2,
    foes: ['moth', 'slug', 'bat', 'toad', 'gloom', 'cloud', 'wisp', 'snuffer'],
  },
  {
    name: t('Rain on the Reeds'),
    minutes: 10,
    gloom: 1.3,
    omen: 'rain',
    foes: ['gloom', 'bat', 'cloud', 'moth', 'slug', 'spider', 'toad', 'snuffer'],
  },
  {
    name: t('The Churchyard'),
    minutes: 10,
    gloom: 1.45,
    foes: ['moth', 'bat', 'wisp', 'spider', 'gloom', 'snuffer', 'cloud', 'toad'],
  },
  {
    name: t('Cobweb Walk'),
    minutes: 10,
    gloom: 1.6,
    foes: ['gloom', 'moth', 'spider', 'bat', 'wisp', 'slug', 'snuffer', 'cloud'],
  },
  {
    name: t('All Hallows'),
    minutes: 10,
    gloom: 1.65,
    omen: 'owls',
    foes: ['moth', 'wisp', 'bat', 'gloom', 'spider', 'cloud', 'toad', 'snuffer'],
  },
  {
    name: t('First Frost'),
    minutes: 10,
    gloom: 1.95,
    foes: ['gloom', 'bat', 'slug', 'cloud', 'wisp', 'toad', 'spider', 'snuffer'],
  },
  {
    name: t('The North Wind'),
    minutes: 10,
    gloom: 2.1,
    omen: 'wind',
    foes: ['moth', 'bat', 'wisp', 'cloud', 'spider', 'snuffer', 'slug', 'toad'],
  },
  {
    name: t('The Longest Night'),
    minutes: 10,
    gloom: 2.5,
    foes: ['gloom', 'moth', 'spider', 'toad', 'wisp', 'cloud', 'bat', 'snuffer'],
  },
];

export const OMEN_NEWS: Record<Omen, string> = {
  rain: t('Showers come tonight: step between the drops'),
  owls: t('Tonight the owls hunt in pairs'),
  wind: t('Gusts will blow you off your way'),
};
