/** Raiders, farmers and the things of the garden. */
import { INK } from '../../kits/arcade/view/toon';
import {
  blob,
  eyes,
  type Layer,
  limb,
  patch,
  piece,
  type Puppet,
  shade,
  shifted,
  spot,
  stripe,
  swinging,
  twinned,
} from '../../kits/puppets/view/puppet';
import type { RaiderId } from '../days';
import { t } from '../messages';
import type { Farmer } from '../state';
import { beast, snout } from './flock';

/** Every raider wears a robber's mask, so that none is taken for a guard. */
const MASK = shifted(
  0,
  0,
  1,
  patch('#2b2144', 'M-25-22q25-5 50 0v12q-14 6-25-1q-11 7-25 1z'),
  eyes(0, -15, 5.2, 10, { frown: 1 }),
);
const JERSEY = stripe('#2b2144', 4, 'M-23 17q23 7 46 0M-18 26q18 6 36 0');
const TEETH = patch('#ffffff', 'M-4 5h8v8h-8z');
const roundEars = (color: string, size: number): Layer =>
  twinned(shifted(20, -28, 1, blob(color, 0, 0, size), spot('#ffb0c2', 0, 0, size * 0.55)));
const sharpEars = (color: string): Layer => twinned(piece(color, 'M6-28l18-16 1 26z'));
const robber = (color: string, ears: Puppet, ...face: Layer[]): Puppet =>
  beast(color, ears, JERSEY, MASK, ...face);
const RAT = robber('#9a94b0', [roundEars('#9a94b0', 12)], TEETH, snout('#d9d4e6', '#ff7a9a'));

export const ROGUES: Record<RaiderId, { note: string; art: Puppet }> = {
  rat: { note: t('Rats are slow, and come in numbers'), art: [shifted(0, 5, 0.86, ...RAT)] },
  pothead: {
    note: t('A rat in a pot takes more knocks'),
    art: [
      shifted(
        0,
        7,
        0.86,
        ...RAT,
        piece('#e0703f', 'M-20-28l5-26h30l5 26z'),
        piece('#f0854f', 'M-25-32h50v10h-50z'),
      ),
    ],
  },
  weasel: {
    note: t('Weasels are twice as fast'),
    art: [
      shifted(
        0,
        6,
        0.82,
        swinging(14, 20, 0.4, limb('#c9803f', 8, 'M18 22q22 0 22-26')),
        ...robber('#d9954f', [roundEars('#d9954f', 7)], snout('#fff3dc')),
      ),
    ],
  },
  crow: {
    note: t('Crows fly over all, and few animals reach them'),
    art: [
      shade(44, 20),
      twinned(
        swinging(12, -8, 0.5, piece('#3d3560', 'M12-14Q32-32 48-10l-9 1 2 9-10-3-2 9-17-2z')),
      ),
      blob('#4a4275', 0, -8, 20, 23),
      eyes(0, -15, 5.6, 8, { frown: 1 }),
      piece('#ffc233', 'M-8-7H8L0 12z'),
    ],
  },
  hare: {
    note: t('A hare leaps the first animal that it meets'),
    art: [
      shifted(
        0,
        9,
        0.84,
        ...robber(
          '#c9a06a',
          [twinned(blob('#c9a06a', 11, -42, 7, 19)), twinned(spot('#ffb0c2', 11, -42, 3, 13))],
          TEETH,
          snout('#fff3dc', '#ff7a9a'),
        ),
      ),
    ],
  },
  fox: {
    note: t('A fox’s lid stops most of a straight shot'),
    art: [
      ...robber('#f57a2e', [sharpEars('#f57a2e')], snout('#ffffff')),
      blob('#b5bfd6', 0, 24, 23, 19),
      spot('#8f9ab8', 0, 24, 15, 12),
      limb('#dfe4f2', 3, 'M-7 24H7'),
    ],
  },
  mole: {
    note: t('A mole tunnels to the middle of the field'),
    art: [
      shifted(
        0,
        5,
        0.88,
        ...robber(
          '#6a5a70',
          [],
          snout('#ffb0c2', '#f0608a'),
          piece('#ffd21f', 'M-23-23a23 19 0 0 1 46 0z'),
          blob('#ffffff', 0, -31, 6),
        ),
      ),
    ],
  },
  raccoon: {
    note: t('A raccoon steals eggs while it bites'),
    art: [
      blob('#e0c28a', 27, 4, 17, 21),
      ...robber('#aab2c8', [sharpEars('#6a7090')], snout('#ffffff')),
    ],
  },
  boar: {
    note: t('A boar is tough, and chews through walls'),
    art: robber(
      '#7a5248',
      [sharpEars('#5c3d38'), piece('#3d2a30', 'M-10-28l3-14 6 8 5-11 6 17z')],
      blob('#d99a8a', 0, 1, 13, 9),
      twinned(spot(INK, 5, 1, 2.2, 3)),
      twinned(piece('#fff8e6', 'M12 8q12-2 11-17q7 16-7 22z')),
    ),
  },
  bear: {
    note: t('The bear has come'),
    art: robber(
      '#8a5a34',
      [twinned(blob('#8a5a34', 19, -28, 9))],
      snout('#e6c290'),
      twinned(patch('#ffffff', 'M3 5h5l-2 7z')),
    ),
  },
};

export const MOUND: Puppet = [
  swinging(
    0,
    30,
    0.06,
    piece('#8a5f3f', 'M-32 30Q-22 4-8 6Q0-4 12 6Q26 6 32 30z'),
    spot('#5c3d28', -10, 20, 4),
    spot('#5c3d28', 12, 16, 3),
  ),
];
export const EGG: Puppet = [
  piece('#fff3dc', 'M0-38C20-38 30-4 30 10a30 28 0 0 1-60 0C-30-4-20-38 0-38z'),
  spot('#ffffff', -11, -10, 6, 11),
];
export const RAKE: Puppet = [
  limb('#d9a05c', 5, 'M-34 24L18-12'),
  limb('#9aa5c2', 4, 'M6-30L32 6M6-30l9-6M15-18l9-6M23-6l9-6M32 6l9-6'),
];
export const CROPS: readonly Puppet[] = [
  [
    twinned(blob('#4aa84a', 18, 8, 18, 16)),
    blob('#a8e67a', 0, 0, 22),
    stripe('#5cb84a', 2.4, 'M0 20Q-12 0-4-20M0 20Q14 4 10-16'),
  ],
  [
    blob('#ff8a1f', 0, 4, 30, 23),
    stripe('#c95c14', 2.4, 'M-8-17q-14 20 0 42M8-17q14 20 0 42'),
    limb('#4a8f3a', 5, 'M0-18l4-10'),
  ],
];

function farmer(skin: string, shirt: string, ...head: Layer[]): Puppet {
  return [
    piece(shirt, 'M-34 46C-34 10 34 10 34 46z'),
    blob(skin, 0, -2, 25),
    eyes(0, -2, 5.5, 9.5),
    stripe(INK, 2.2, 'M-7 12q7 6 14 0'),
    ...head,
  ];
}

export const FARMER_ART: Record<Farmer, Puppet> = {
  granny: farmer(
    '#ffd0b0',
    '#b06ad6',
    blob('#e6e6f5', 0, -35, 11),
    piece('#e6e6f5', 'M-26-2C-32-38 32-38 26-2Q14-10 0-20Q-14-10-26-2z'),
  ),
  tom: farmer(
    '#e0a070',
    '#e5484d',
    piece('#b9602e', 'M-24 6q24 14 48 0C22 36-22 36-24 6z'),
    blob('#f0cf6a', 0, -19, 40, 8),
    piece('#f0cf6a', 'M-20-20C-20-46 20-46 20-20z'),
  ),
  vet: farmer(
    '#a8703f',
    '#ffffff',
    piece('#2b2144', 'M-26-4C-34-42 34-42 26-4Q0-28-26-4z'),
    stripe('#2fae6a', 5, 'M16 30v12M10 36h12'),
  ),
  bo: farmer(
    '#ffdcc0',
    '#4fa5f0',
    twinned(blob('#f0a52e', 28, 10, 7, 13)),
    piece('#ff9ac2', 'M-29 2C-40-46 40-46 29 2C22-26-22-26-29 2z'),
  ),
};
