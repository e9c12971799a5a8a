/** Towers, the castle, helpers and what lies about the beach. */
import { range } from '@playloft/engine/rules';
import { INK } from '../../kits/arcade/view/toon';
import {
  blob,
  eyes,
  limb,
  patch,
  piece,
  type Puppet,
  shade,
  shifted,
  shine,
  spot,
  stripe,
  swinging,
  twinned,
} from '../../kits/puppets/view/puppet';
import { t } from '../messages';
import type { Helper } from '../state';
import { BRANCH_RANK, type Tower, type TowerKind } from '../towers';

const SAND = '#f5c469';
const BRANCH_COLORS = ['#f0485a', '#2f8ff0'];
type Words = readonly [name: string, note: string];

export const TOWER_ART: Record<
  TowerKind,
  { words: Words; branches: readonly [Words, Words]; color: string; top: Puppet }
> = {
  sling: {
    words: [t('Sling'), t('Quick pebbles')],
    branches: [
      [t('Hailstorm'), t('Much faster')],
      [t('Double Sling'), t('Two foes at once')],
    ],
    color: '#8a8fa8',
    top: [
      limb('#b9743f', 7, 'M0 10V-8M-17-34Q-17-8 0-8T17-34'),
      swinging(0, -34, 0.3, stripe('#f0485a', 4, 'M-17-32L0-22 17-32'), blob('#aab0c6', 0, -24, 7)),
    ],
  },
  bucket: {
    words: [t('Bucket'), t('Splashes crowds')],
    branches: [
      [t('Bathtub'), t('A huge splash')],
      [t('Wet Cement'), t('Stuns them')],
    ],
    color: '#3fb5ff',
    top: [
      swinging(
        0,
        6,
        0.2,
        stripe(INK, 2.5, 'M-20-22q20-34 40 0'),
        piece('#f0485a', 'M-21-24h42L15 8H-15z'),
        blob('#5cc9ff', 0, -24, 21, 7),
        spot('#ffffff', 0, -6, 6),
      ),
    ],
  },
  cone: {
    words: [t('Ice Cream'), t('Slows three')],
    branches: [
      [t('Brain Freeze'), t('Slows five, by half')],
      [t('Sprinkles'), t('Stings all in reach')],
    ],
    color: '#ffc2e6',
    top: [
      piece('#e0a05c', 'M-15-14h30L0 14z'),
      swinging(
        0,
        -12,
        0.15,
        blob('#a8f0d9', 0, -19, 18, 12),
        blob('#ffa8d0', 0, -32, 13, 10),
        blob('#f0384a', 0, -42, 4),
      ),
    ],
  },
  kite: {
    words: [t('Kite'), t('Far, heavy blows')],
    branches: [
      [t('Stunt Kite'), t('Further, through shells')],
      [t('Hawk Kite'), t('Faster, deadly to gulls')],
    ],
    color: '#ffd23f',
    top: [
      swinging(
        0,
        8,
        0.2,
        stripe(INK, 2, 'M0 8q-8-8 0-16'),
        piece('#8a5cf0', 'M0-46L22-28 0-4-22-28z'),
        patch('#ffd23f', 'M0-44L20-28H0zM0-6L-20-28H0z'),
      ),
    ],
  },
  jar: {
    words: [t('Zap Jar'), t('Three, through shells')],
    branches: [
      [t('Live Wire'), t('Six at once')],
      [t('Thunder Jar'), t('One great shock')],
    ],
    color: '#b5ff5c',
    top: [
      shine('#c9ff6a', 0, -14, 34),
      piece('#7fe0d0', 'M-12-32h24v5q8 3 8 12V8H-20V-15q0-9 8-12z'),
      piece('#f08a3d', 'M-15-40h30v9h-30z'),
      swinging(0, -10, 0.25, piece('#fff35c', 'M4-25L-10-7h8l-3 13L10-13H2z')),
    ],
  },
  stand: {
    words: [t('Lemonade'), t('Helps and earns')],
    branches: [
      [t('Brass Band'), t('Cheers more, and further')],
      [t('Gift Shop'), t('Triple earnings')],
    ],
    color: '#fff35c',
    top: [
      limb('#ffffff', 3, 'M0 8V-26'),
      piece('#ffe14d', 'M-28-22a28 22 0 0 1 56 0z'),
      patch('#ffffff', 'M-10-23Q-9-38 0-43Q9-38 10-23z'),
      blob('#ffe14d', 0, -4, 15, 11),
      eyes(0, -5, 3.6, 5),
    ],
  },
};

export function puppetOf({ kind, rank, branch }: Pick<Tower, 'kind' | 'rank' | 'branch'>): Puppet {
  const color = BRANCH_COLORS[branch] ?? SAND;
  const flags =
    rank >= BRANCH_RANK
      ? [
          twinned(stripe(INK, 2, 'M29 16V-14')),
          twinned(piece(rank > BRANCH_RANK ? '#ffd23f' : color, 'M29-16l17 7-17 7z')),
        ]
      : [];
  return [
    shade(40, 36),
    ...flags,
    shifted(0, 2, 0.9 + 0.04 * rank, ...TOWER_ART[kind].top),
    piece(
      rank >= BRANCH_RANK ? color : SAND,
      rank === 0 ? 'M-21 12h42l6 26q-27 8-54 0z' : 'M-29 5h12v8h11V5H6v8h11V5h12l2 33q-31 9-62 0z',
    ),
    ...range(rank + 1).map((pip) => blob('#fff8e6', 13 * pip - 6.5 * rank, 28, 4.6)),
  ];
}

export const CASTLE: Puppet = [
  shade(38, 48),
  stripe(INK, 2, 'M0-22V-46'),
  swinging(0, -40, 0.15, piece('#f0485a', 'M0-47l20 7-20 7z')),
  piece(SAND, 'M-16-26h8v6h4v-6h8v6h4v-6h8V10H-16z'),
  piece(SAND, 'M-30 6h60v32h-60z'),
  twinned(piece('#f8d080', 'M20-10h7v6h5v-6h7v6h3v-6h4L44 39H22z')),
  patch('#7a4a2a', 'M-10 38V24a10 10 0 0 1 20 0V38zM-4-4v-7a4 4 0 0 1 8 0v7z'),
  twinned(blob('#ffb5c9', 33, 14, 5)),
];

export const SHELL: Puppet = [
  piece('#ffb5c9', 'M-12 34h24L10 24C60-4 24-38 0-34C-24-38-60-4-10 24z'),
  stripe('#e0709a', 4, 'M0 22V-28M-5 22L-22-20M5 22L22-20'),
];

export const HELPER_ART: Record<Helper, Puppet> = {
  ball: [
    blob('#ffffff', 0, 0, 38),
    patch('#f0485a', 'M0-37Q-24 0 0 37A37 37 0 0 1 0-37z'),
    patch('#2f8ff0', 'M0-37Q24 0 0 37A37 37 0 0 0 0-37z'),
    blob('#ffd23f', 0, -26, 8, 6),
  ],
  wave: [
    piece('#2f9ff0', 'M-42 32C-30 20-30-34 12-34q26 2 26 22Q22-22 12-8T42 32z'),
    stripe('#ffffff', 6, 'M-14-18q16-18 40-6'),
  ],
  ice: [
    limb('#e6b87a', 8, 'M0 16V40'),
    piece('#5cd6ff', 'M-21 20V-20a21 21 0 0 1 42 0V20z'),
    patch('#ffffff', 'M-19-18a19 20 0 0 1 38 0q-9 9-19 0q-10 9-19 0z'),
  ],
  hat: [
    blob('#f5d67a', 0, 14, 44, 16),
    piece('#f5d67a', 'M-23 10C-26-34 26-34 23 10q-23 9-46 0z'),
    stripe('#f0485a', 7, 'M-22 3q22 9 44 0'),
  ],
};

export const LITTER: readonly Puppet[] = [
  [
    shade(26, 32),
    piece('#a8aec6', 'M-32 24L-24-6-4-18 22-10 32 24z'),
    spot('#7fc26a', -14, 18, 14, 6),
  ],
  [shifted(0, 0, 0.5, ...SHELL)],
  [stripe('#7fb84a', 5, 'M-12 24q-2-24-16-34M0 24V-22M12 24q2-24 16-34')],
  [
    shade(40, 26),
    limb('#ffffff', 3, 'M0 38V-14'),
    piece('#2fb8b0', 'M-40-6a40 32 0 0 1 80 0z'),
    patch('#ffffff', 'M-14-7Q-12-30 0-37Q12-30 14-7z'),
  ],
  [piece('#ff8ab5', 'M-22-34h44v68h-44z'), stripe('#ffffff', 6, 'M-21-18h42M-21 0h42M-21 18h42')],
];
