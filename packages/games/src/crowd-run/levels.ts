import { t } from './messages';

export const TRAPS = ['stakes', 'saw', 'bridge', 'geyser', 'log', 'raft'] as const;
export type TrapKind = (typeof TRAPS)[number];
/** `three` gates abreast, a post that is `sliding`, and gates that are `swapping` sides. */
export type Feature = TrapKind | 'minus' | 'goblins' | 'three' | 'sliding' | 'swapping';

export const LEVELS_A_LAND = 6;

/** The first feature of each is new, or is its theme. */
export const LEVELS: readonly { name: string; features: readonly Feature[] }[] = [
  { name: t('Raise the Village'), features: [] },
  { name: t('Give and Take'), features: ['minus'] },
  { name: t('Sharp Stakes'), features: ['stakes', 'minus'] },
  { name: t('Goblin Lane'), features: ['goblins', 'stakes', 'minus'] },
  { name: t('The Sawmill'), features: ['saw', 'goblins', 'minus'] },
  { name: t('Old Mossback'), features: ['stakes', 'saw', 'goblins', 'minus'] },
  { name: t('Plank Walk'), features: ['bridge', 'goblins', 'minus'] },
  { name: t('Three Doors'), features: ['three', 'bridge', 'stakes', 'minus'] },
  { name: t('Amber Fjord'), features: ['saw', 'three', 'goblins', 'minus'] },
  { name: t('Timber Swing'), features: ['log', 'bridge', 'minus'] },
  { name: t('Raiders’ Road'), features: ['goblins', 'log', 'three', 'saw'] },
  { name: t('Rustbeard'), features: ['bridge', 'log', 'saw', 'three', 'goblins', 'minus'] },
  { name: t('Slippery Posts'), features: ['sliding', 'stakes', 'minus'] },
  { name: t('Hot Springs'), features: ['geyser', 'sliding', 'goblins', 'minus'] },
  { name: t('Thin Ice'), features: ['bridge', 'geyser', 'three', 'minus'] },
  { name: t('Frost Saws'), features: ['saw', 'sliding', 'log', 'goblins', 'minus'] },
  { name: t('Trickster Gates'), features: ['swapping', 'geyser', 'minus'] },
  { name: t('Icicle Ivar'), features: ['log', 'swapping', 'three', 'bridge', 'goblins', 'minus'] },
  { name: t('Ash Road'), features: ['geyser', 'saw', 'sliding', 'three', 'minus'] },
  { name: t('Ember Bridges'), features: ['raft', 'swapping', 'goblins', 'log', 'minus'] },
  { name: t('The Horde'), features: ['goblins', 'three', 'sliding', 'stakes', 'saw'] },
  { name: t('Shifting Sums'), features: ['swapping', 'sliding', 'three', 'raft', 'minus'] },
  {
    name: t('The Gauntlet'),
    features: ['log', 'saw', 'geyser', 'raft', 'stakes', 'three', 'minus'],
  },
  {
    name: t('King Under the Hill'),
    features: [...TRAPS, 'swapping', 'sliding', 'three', 'goblins', 'minus'],
  },
];
