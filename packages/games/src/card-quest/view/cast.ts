import { range } from '@playloft/engine/rules';
import { darken } from '@playloft/engine/stage';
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
import type { BeastId } from '../beasts';
import { t } from '../messages';
import type { Climber } from '../state';
import { ICONS } from './icons';

function climber(fur: string, hat: string, ...behind: Layer[]): Puppet {
  return [
    shade(44, 28),
    ...behind,
    blob('#e0703f', -22, 10, 13, 18),
    twinned(blob('#6b4226', 12, 40, 10, 6)),
    blob(fur, 0, 16, 22, 24),
    spot('#fff0d6', 3, 20, 13, 16),
    stripe('#ffc233', 4, 'M-17 4L19 28'),
    swinging(16, 10, 0.2, shifted(34, -2, 0.42, ...ICONS.axe), limb(fur, 7, 'M17 10l10 0')),
    twinned(blob(darken(fur, 0.15), 19, -24, 6)),
    blob(fur, 0, -14, 22, 18),
    patch('#ffffff', 'M1-5h8v8H1z'),
    spot('#fff0d6', 5, -7, 10, 6),
    spot(INK, 6, -10, 3.6, 2.6),
    eyes(3, -17, 4.6, 9, { look: 1 }),
    piece(hat, 'M-20-25C-18-46 18-46 20-25q-20-5-40 0z'),
    blob('#ffffff', 0, -43, 5),
  ];
}

export const CLIMBER_ART: Record<Climber, Puppet> = {
  marmot: climber('#c98f52', '#f0384a'),
  stoat: climber(
    '#f4f6ff',
    '#3fa5f0',
    limb('#f4f6ff', 7, 'M-16 32q-22 4-24-10'),
    blob('#3d3a56', -41, 18, 5),
  ),
  tortoise: climber('#8ac95c', '#ffb01f', blob('#5c8f3f', -14, 14, 29)),
  squirrel: climber('#e8772e', '#2fae6a', blob('#f08a3d', -31, -6, 15, 32)),
};

const GLARE = { frown: 1, look: -1 };
const frown = (y: number): Layer => stripe(INK, 2.6, `M-9 ${y}q7-6 14 0`);
const arms = (color: string, width: number, path: string): Layer =>
  twinned(swinging(22, -4, 0.14, limb(color, width, path)));
const feet = (color: string): Layer => twinned(blob(color, 15, 38, 12, 7));
const fangs = (y: number): Layer =>
  shifted(
    0,
    y,
    1,
    patch('#5c1f34', 'M-12 0q12-5 24 0q-2 12-12 12T-12 0z'),
    twinned(patch('#ffffff', 'M3-2h7L7 6z')),
  );
const wings = (color: string): Layer =>
  twinned(
    swinging(14, -2, 0.25, piece(color, 'M14-10Q34-36 49-22l-6 7 5 6-9 5 2 8-11 1-2 8-14-2z')),
  );

function prowler(fur: string, ears: Layer, ...face: Layer[]): Puppet {
  return [
    shade(43, 34),
    feet(darken(fur, 0.2)),
    blob(fur, 0, 16, 28, 24),
    arms(darken(fur, 0.1), 9, 'M22 6l10 16'),
    ears,
    blob(fur, 0, -12, 26, 22),
    ...face,
  ];
}

export const BESTIARY: Record<BeastId, { name: string; size: number; art: Puppet }> = {
  beetle: {
    name: t('Beetle'),
    size: 0.8,
    art: [
      shade(42, 34),
      twinned(swinging(16, 24, 0.15, limb('#3d3a56', 4, 'M18 14l18 4 5 18M14 28l10 12'))),
      blob('#3f7fd6', 0, 8, 30, 27),
      stripe('#274f94', 2.4, 'M0-18V10'),
      twinned(limb('#8a5a34', 5, 'M8 6q16-20 4-40')),
      blob('#4a4666', 0, 20, 20, 16),
      eyes(0, 18, 6, 8, GLARE),
    ],
  },
  shroom: {
    name: t('Grumpcap'),
    size: 0.8,
    art: [
      shade(43, 26),
      piece('#fff0d6', 'M-15-6H15L21 40H-21z'),
      eyes(0, 14, 6, 8, GLARE),
      frown(31),
      swinging(
        0,
        0,
        0.08,
        piece('#b05ce0', 'M-42 2C-42-48 42-48 42 2z'),
        spot('#fff3ff', -18, -14, 7),
        spot('#fff3ff', 8, -24, 6),
        spot('#fff3ff', 25, -8, 5),
      ),
    ],
  },
  stump: {
    name: t('Stump'),
    size: 1,
    art: [
      shade(43, 38),
      arms('#8a5a34', 6, 'M22 4l17-10 3-16'),
      piece('#a06c40', 'M-25-26H25V26l13 15H-38l13-15z'),
      blob('#ecc588', 0, -26, 25, 9),
      stripe('#b9894f', 2, 'M-12-26a12 4 0 1 0 24 0a12 4 0 1 0-24 0'),
      eyes(0, -2, 7, 10, GLARE),
      fangs(15),
    ],
  },
  badger: {
    name: t('Badger'),
    size: 1.15,
    art: prowler(
      '#7a7f99',
      twinned(blob('#4a4666', 20, -30, 8)),
      spot('#ffffff', 0, -11, 22, 19),
      twinned(patch('#3d3a56', 'M5-32h11l2 30L5 2z')),
      eyes(0, -15, 5.5, 11, GLARE),
      spot(INK, 0, -1, 5, 4),
      twinned(patch('#ffffff', 'M3 8h5l-2 6z')),
    ),
  },
  oak: {
    name: t('Old Oak'),
    size: 1.6,
    art: [
      shade(44, 40),
      arms('#7a4f2e', 7, 'M16 10l20-2 8-14'),
      piece('#8f5f38', 'M-20-16H20V28l16 15H-36l16-15z'),
      swinging(
        0,
        0,
        0.04,
        twinned(blob('#2f9448', 24, -22, 20, 15)),
        blob('#45b554', 0, -30, 26, 17),
        twinned(spot('#ffc94d', 20, -22, 3)),
      ),
      eyes(0, 3, 5.5, 9, GLARE),
      fangs(18),
    ],
  },
  pebble: {
    name: t('Pebble'),
    size: 0.8,
    art: [
      shade(42, 34),
      feet('#7a819e'),
      swinging(
        0,
        36,
        0.06,
        piece('#a5acc4', 'M-34 32L-36-4-14-26 20-22 36 2 30 32z'),
        patch('#7fc26a', 'M-26-14l12-11 33 4 6 9q-14 6-24-2q-14 8-27 0z'),
        eyes(0, 4, 7, 11, GLARE),
        frown(23),
      ),
    ],
  },
  chough: {
    name: t('Chough'),
    size: 0.9,
    art: [
      shade(45, 20),
      wings('#3d3560'),
      twinned(limb('#f0384a', 3, 'M7 22v12')),
      blob('#4a4275', 0, 0, 21, 26),
      eyes(0, -10, 6, 8, GLARE),
      piece('#ffd21f', 'M-8-2H6L-8 16z'),
    ],
  },
  ibex: {
    name: t('Ibex'),
    size: 1.1,
    art: prowler(
      '#b9946a',
      twinned(piece('#e6d2a8', 'M6-28C8-56 50-52 44-16C38-38 22-40 20-24z')),
      piece('#fff3dc', 'M-7 6H7L0 24z'),
      spot('#e6cfa8', 0, 0, 13, 9),
      twinned(spot(INK, 4, -1, 2)),
      eyes(0, -15, 5.6, 10, GLARE),
    ),
  },
  eagle: {
    name: t('Eagle'),
    size: 1.35,
    art: [
      shade(45, 26),
      wings('#7a4f2e'),
      twinned(limb('#ffc233', 4, 'M9 26v12M3 39h13')),
      blob('#8f5f38', 0, 8, 21, 25),
      piece('#ffffff', 'M-18-2C-26-46 26-46 18-2l-9-4-9 7-9-7z'),
      eyes(0, -22, 5, 8, GLARE),
      piece('#ffc233', 'M-8-16H7Q6-4-3 2z'),
    ],
  },
  golem: {
    name: t('Crag'),
    size: 1.6,
    art: [
      shade(44, 42),
      feet('#6f7696'),
      arms('#8a91b0', 14, 'M26-6l11 14v14'),
      piece('#9aa2bf', 'M-20 34L-32-14-18-24H18L32-14 20 34z'),
      piece('#b5bcd6', 'M-16-10L-18-36-4-45 17-38 16-10z'),
      eyes(0, -28, 4.6, 8, GLARE),
      frown(-15),
      shifted(0, 9, 0.3, ...ICONS.gem),
    ],
  },
  flurry: {
    name: t('Flurry'),
    size: 0.85,
    art: [
      shade(44, 22),
      swinging(0, 0, 0.3, shifted(0, 0, 1.15, ...ICONS.flake)),
      blob('#c9ecff', 0, 0, 22),
      eyes(0, -3, 6, 8, GLARE),
      frown(13),
    ],
  },
  snowman: {
    name: t('Snowbrute'),
    size: 1,
    art: [
      shade(43, 34),
      arms('#7a4f2e', 3.5, 'M20 4l20-12M33-4l1-12'),
      blob('#ffffff', 0, 19, 28, 23),
      blob('#ffffff', 0, -14, 20, 18),
      stripe('#2fae6a', 6, 'M-17 1q17 8 34 0'),
      piece('#4a4666', 'M-21-26h8l2-19H13l2 19h8v4H-21z'),
      eyes(0, -15, 4.6, 8, GLARE),
      piece('#ff8a1f', 'M2-11v7L-20-5z'),
      ...range(2).map((coal) => spot(INK, -2, 16 + 11 * coal, 3)),
    ],
  },
  wolf: {
    name: t('Wolf'),
    size: 1.2,
    art: prowler(
      '#8fa0c9',
      twinned(piece('#6f80ad', 'M5-30l20-16 0 28z')),
      spot('#eef2ff', 0, 0, 16, 11),
      fangs(2),
      spot(INK, 0, -5, 5, 3.5),
      eyes(0, -17, 5.4, 11, GLARE),
    ),
  },
  storm: {
    name: t('Storm'),
    size: 1.4,
    art: [
      twinned(swinging(18, 10, 0.15, piece('#ffe14d', 'M14 12h14l-6 12h9L12 46l4-16H9z'))),
      piece(
        '#6f7aa8',
        'M-30 18a16 16 0 0 1-3-32a19 19 0 0 1 31-14a18 18 0 0 1 32 12a17 17 0 0 1 0 34z',
      ),
      eyes(0, -9, 6.5, 11, GLARE),
      fangs(4),
    ],
  },
  yeti: {
    name: t('Yeti'),
    size: 1.7,
    art: [
      shade(44, 42),
      feet('#7fb5e6'),
      arms('#eef4ff', 14, 'M24-6q16 8 14 28'),
      twinned(piece('#c9b58f', 'M16-32q14-2 14-15q8 18-8 24z')),
      piece(
        '#f6f9ff',
        'M0-44l6 5 7-3C30-30 34 10 26 32l-9-3-7 6-10-4-10 4-7-6-9 3C-34 10-30-30-13-42l7 3z',
      ),
      blob('#7fb5e6', 0, -16, 19, 17),
      eyes(0, -22, 4.8, 8, GLARE),
      fangs(-12),
    ],
  },
};
