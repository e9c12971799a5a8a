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
  shine,
  spot,
  stripe,
  swinging,
  twinned,
} from '../../kits/puppets/view/puppet';
import type { FoeKind, HeroId } from '../state';

export const FLAME: Puppet = [
  piece('#ff8a1f', 'M0-42C8-24 28-12 28 12a28 28 0 0 1-56 0C-28-4-10-16 0-42z'),
  patch('#ffe97a', 'M0-14C5-2 15 4 15 17a15 15 0 0 1-30 0C-15 6-5 0 0-14z'),
];

function candle(wax: string, body: string, top: number, ...dress: Layer[]): Puppet {
  return [
    shade(43, 24),
    twinned(swinging(8, 28, 0.45, limb('#8a5a34', 5, 'M8 28v11h5')), true),
    twinned(swinging(18, 12, 0.5, limb(wax, 5, 'M18 12l10 9')), true),
    piece(wax, body),
    ...dress,
    stripe(INK, 3, `M0 ${top}v-7`),
    swinging(0, top, 0.16, shifted(0, top - 17, 0.42, ...FLAME)),
    eyes(2, 8, 5.6, 8, { look: 0.5 }),
    stripe(INK, 2, 'M-2 19q4 5 8 0'),
    spot('#ff8f8f', -12, 18, 3.5, 2.4),
    spot('#ff8f8f', 15, 18, 3, 2.4),
  ];
}

const PILLAR = 'M-20-10q20-7 40 0V27q-20 10-40 0z';
const DRIPS = patch(
  '#ffffffb0',
  'M-19-9q19-7 38 0v7q-3 6-6-2q-5-3-10-1q-6 2-12-1q-2 14-6 8q-1-6-4-5z',
);

export const CANDLES: Record<HeroId, Puppet> = {
  wick: candle('#ffefc9', PILLAR, -12, DRIPS),
  tealight: candle(
    '#bff0e6',
    'M-26-3q26-8 52 0V26q-26 11-52 0z',
    -6,
    piece('#aab6d6', 'M-27 23q27 8 54 0v6q-27 10-54 0z'),
  ),
  taper: candle(
    '#e0506a',
    'M-12-15q12-4 24 0L19 28q-19 9-38 0z',
    -15,
    piece('#ffd23f', 'M-12 24l13 5 13-5v10l-13-5-13 5z'),
  ),
  birthday: candle('#ffc2e6', PILLAR, -12, stripe('#4fb8ff', 5, 'M-18 0l30-10M-14 29l31-5')),
  beeswax: candle(
    '#ffc94d',
    PILLAR,
    -12,
    stripe('#c9862a', 2, 'M-18-3l6-4 6 4 6-4 6 4 6-4 6 4M-18 27l6-3 6 4 6-3 6 3 6-4 6 3'),
  ),
};

const CROSS = { frown: 1 };

export const FOES: Record<FoeKind, Puppet> = {
  moth: [
    twinned(
      swinging(
        4,
        0,
        0.35,
        piece('#c9b5e6', 'M4-2C14-34 46-34 44-10C43 0 34 3 28 4C42 16 24 34 4 10z'),
        spot('#7a5cb8', 29, -14, 7),
        spot('#fff3c9', 29, -14, 3),
      ),
    ),
    twinned(stripe('#e6dcf5', 2.5, 'M4-20q3-14 13-15')),
    blob('#8a74b8', 0, 12, 9, 17),
    blob('#e6dcf5', 0, -8, 15, 14),
    eyes(0, -8, 5, 6.5, CROSS),
  ],
  gloom: [
    shade(34, 28),
    swinging(
      0,
      30,
      0.1,
      piece(
        '#6a5ce0',
        'M-16 33l1-8C-34 20-38-2-27-16l-5-20 18 11q14-5 28 0l18-11-5 20C38-2 34 20 15 25l1 8H6L5 27H-5l-1 6z',
      ),
      eyes(0, -3, 7.5, 11, CROSS),
      patch(INK, 'M-9 15q9-7 18 0q-9 4-18 0z'),
    ),
  ],
  bat: [
    twinned(
      swinging(10, 0, 0.55, piece('#b0489c', 'M10-6Q28-26 47-12q-4 8-2 18q-8-6-13 3q-8-7-22 3z')),
    ),
    piece('#7a3a8f', 'M-16-8l-2-22 12 12h12l12-12-2 22q4 26-16 28q-20-2-16-28z'),
    eyes(0, -3, 5.5, 7, CROSS),
    twinned(patch('#ffffff', 'M2 9h5l-2 7z')),
  ],
  slug: [
    shade(31, 40),
    swinging(
      0,
      28,
      0.05,
      piece('#7ac24a', 'M-46 28Q-30 18-22 4C-12-14 8-6 12-12C18-26 42-20 40 4q-1 16 5 24z'),
      limb('#7ac24a', 4, 'M20-16l-3-14M33-16l4-14'),
      eyes(27, -32, 6, 10, CROSS),
      spot('#4a8f3a', -10, 8, 6, 4),
      spot('#4a8f3a', 4, 14, 4, 3),
      stripe(INK, 2.4, 'M22 6q7-6 13 0'),
    ),
  ],
  wisp: [
    shine('#6affe0', 0, 0, 48),
    swinging(
      0,
      -10,
      0.2,
      piece('#b5fff0', 'M-24-6a24 24 0 0 1 48 0C24 16 14 30-20 40Q-6 26-16 18Q-24 10-24-6z'),
    ),
    twinned(spot(INK, 9, -8, 4.5, 7)),
    spot(INK, 0, 8, 4, 6),
  ],
  spider: [
    shade(30, 34),
    twinned(
      swinging(
        10,
        6,
        0.2,
        limb('#5a4a7a', 3.5, 'M12 0l18-18 14 16M14 6l20-6 10 20M12 12l16 4 4 15'),
      ),
      true,
    ),
    blob('#e0506a', 0, -10, 21, 19),
    patch('#ffe0a8', 'M-6-24h12L0-15l6 8H-6l6-8z'),
    blob('#5a4a7a', 0, 11, 18, 15),
    eyes(0, 9, 5.5, 7.5, CROSS),
  ],
  cloud: [
    swinging(0, -30, 0.12, stripe('#7fd0ff', 4, 'M-18 26l-3 10M0 28l-3 13M18 26l-3 10')),
    piece(
      '#8fa0c9',
      'M-28 20a15 15 0 0 1-4-30a18 18 0 0 1 30-14a17 17 0 0 1 30 12a16 16 0 0 1 0 32z',
    ),
    eyes(0, -2, 6, 10, CROSS),
    stripe(INK, 2.6, 'M-7 13q7-6 14 0'),
  ],
  toad: [
    shade(33, 36),
    twinned(swinging(22, 16, 0.2, blob('#b8742e', 29, 18, 12, 14))),
    blob('#d9953f', 0, 6, 32, 26),
    spot('#ffe6b0', 0, 19, 19, 11),
    twinned(blob('#d9953f', 15, -19, 11)),
    eyes(0, -19, 7, 15, CROSS),
    stripe(INK, 3, 'M-20 6q20-10 40 0'),
  ],
  snuffer: [
    shade(40, 28),
    twinned(swinging(10, 24, 0.4, limb('#5a6485', 6, 'M10 24v13h6')), true),
    limb('#8a5a34', 4, 'M14-6L44-22'),
    piece('#2fae9a', 'M-24-8a24 22 0 0 1 48 0L31 26q-31 9-62 0z'),
    blob('#e0903f', 0, -34, 7),
    stripe('#e0903f', 5, 'M-29 22q29 9 58 0'),
    eyes(0, -4, 7, 10, CROSS),
    stripe(INK, 2.6, 'M-7 14q7-6 14 0'),
  ],
  owl: [
    twinned(swinging(22, -6, 0.3, piece('#4a3a7a', 'M20-12Q44-18 48 18l-9-5-2 13-8-8-7 9z'))),
    piece('#6a55a8', 'M-28-40l16 10h24l16-10q5 20 2 40C30 28 16 40 0 40S-30 28-30 0q-3-20 2-40z'),
    spot('#c9bcf0', 0, 20, 18, 17),
    stripe('#6a55a8', 2, 'M-12 14l4 4 4-4 4 4 4-4 4 4 4-4M-8 25l4 4 4-4 4 4 4-4'),
    twinned(spot('#ffd23f', 13, -12, 13)),
    eyes(0, -12, 8.5, 13, CROSS),
    piece('#ff9a2e', 'M-5-4h10L0 9z'),
  ],
};

const POST = [shade(46, 16), limb('#4a4470', 4, 'M0-14V42M-9 43H9')];
const lantern = (glass: string): Puppet => [
  piece(glass, 'M-12-36h24l-4 22H-8z'),
  piece('#4a4470', 'M-16-36L0-48l16 12z'),
];
export const DARK_LAMP: Puppet = [...POST, ...lantern('#7f8ac2')];
export const LIT_LAMP: Puppet = [
  shine('#ffe08a', 0, -22, 30),
  ...POST,
  ...lantern('#fff0a8'),
  shifted(0, -24, 0.2, ...FLAME),
];
export const EMBER: Puppet = [
  shine('#ffb03f', 0, 0, 50),
  piece('#ffc233', 'M0-26L18 0 0 26-18 0z'),
  patch('#fff6c9', 'M0-18L8-2H-9z'),
];
export const RAINDROP: Puppet = [
  shine('#4fc2ff', 0, 0, 50),
  piece('#5cc9ff', 'M0-34C10-14 22-4 22 10a22 22 0 0 1-44 0C-22-4-10-14 0-34z'),
  spot('#ffffff', -8, 8, 5, 8),
];
