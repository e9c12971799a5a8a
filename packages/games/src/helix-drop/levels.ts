import { t } from './messages';

/** What a tree may grow besides leaves and gaps. */
export type Feature =
  | 'thorn'
  | 'brittle'
  | 'turning'
  | 'snapper'
  | 'fence'
  | 'toadstool'
  | 'stone'
  | 'moonflower';

export interface Level {
  name: string;
  /** The first is new, or is the level's theme. */
  features: readonly Feature[];
}

export const LEVELS_A_WOOD = 6;

export const LEVELS: readonly Level[] = [
  { name: t('Out of the Nest'), features: [] },
  { name: t('Mind the Thorns'), features: ['thorn'] },
  { name: t('Toadstool Hop'), features: ['toadstool', 'thorn'] },
  { name: t('Bramble Steps'), features: ['thorn', 'toadstool'] },
  { name: t('Dry Twigs'), features: ['brittle', 'thorn'] },
  { name: t('Old Fern'), features: ['thorn', 'brittle', 'toadstool'] },
  { name: t('Merry-Go-Round'), features: ['turning', 'thorn'] },
  { name: t('Petal Whirl'), features: ['turning', 'thorn', 'toadstool'] },
  { name: t('Cherry Crackle'), features: ['brittle', 'turning', 'thorn'] },
  { name: t('Snap Traps'), features: ['snapper', 'thorn'] },
  { name: t('Hungry Blossom'), features: ['snapper', 'thorn', 'turning'] },
  { name: t('The Pink Giant'), features: ['thorn', 'snapper', 'turning', 'brittle', 'toadstool'] },
  { name: t('Picket Lane'), features: ['fence', 'thorn'] },
  { name: t('The Long Way Round'), features: ['fence', 'thorn', 'brittle'] },
  { name: t('Maple Jaws'), features: ['snapper', 'fence', 'thorn', 'toadstool'] },
  { name: t('Hard Landing'), features: ['stone', 'thorn', 'toadstool'] },
  { name: t('Millstones'), features: ['stone', 'turning', 'thorn'] },
  { name: t('Last Leaf'), features: ['brittle', 'stone', 'fence', 'snapper', 'thorn'] },
  { name: t('Glow-Worm Way'), features: ['turning', 'thorn', 'fence', 'toadstool'] },
  { name: t('Night Bites'), features: ['moonflower', 'thorn', 'brittle'] },
  { name: t('Moon Gates'), features: ['moonflower', 'fence', 'thorn', 'stone', 'snapper'] },
  { name: t('Star Spinner'), features: ['turning', 'thorn', 'stone', 'brittle'] },
  {
    name: t('The Witching Tree'),
    features: ['thorn', 'snapper', 'turning', 'fence', 'moonflower'],
  },
  {
    name: t('Home by Dawn'),
    features: [
      'thorn',
      'snapper',
      'turning',
      'fence',
      'stone',
      'brittle',
      'toadstool',
      'moonflower',
    ],
  },
];
