import { range } from '@playloft/engine/rules';
import { INK } from '../../kits/arcade/view/toon';
import {
  blob,
  limb,
  patch,
  piece,
  type Puppet,
  shifted,
  spot,
  stripe,
  twinned,
} from '../../kits/puppets/view/puppet';

const STEEL = '#c9d3ea';
const WOOD = '#b9793f';
const FLAME = [
  piece('#ff7a1f', 'M0-40C8-22 26-14 26 6a26 24 0 0 1-52 0C-26-8-10-16 0-40z'),
  patch('#ffe36e', 'M0-12C5-2 13 2 13 12a13 13 0 0 1-26 0C-13 4-5 0 0-12z'),
];

export const ICONS = {
  axe: [limb(WOOD, 8, 'M-24 36L14-24'), piece(STEEL, 'M-26-28Q14-50 42-2Q20-22 8-18Q-6-28-26-28z')],
  boot: [
    piece('#c9683a', 'M-26-34H4V-2Q38 0 38 24H-26z'),
    piece('#4a4060', 'M-29 22H41v11H-29z'),
    stripe('#fff3dc', 3.5, 'M-8-22H4M-8-12H4M-2-2H12'),
  ],
  rock: [
    piece('#a5acc4', 'M-38 26L-28-14-2-32 28-18 38 26z'),
    stripe('#6f7696', 3, 'M-2-30L2-4-16 10M2-4L24 4'),
  ],
  shield: [
    piece('#4f9ff0', 'M0-38Q16-26 34-28C36 8 24 28 0 40C-24 28-36 8-34-28Q-16-26 0-38z'),
    patch('#ffffff', 'M-20 12L-4-16 4-4 10-12 21 12z'),
  ],
  flake: [
    limb('#bfeeff', 6, 'M0-36V36M-31-18L31 18M-31 18L31-18'),
    stripe('#ffffff', 4, 'M-10-30L0-21 10-30M-10 30L0 21 10 30'),
    blob('#ffffff', 0, 0, 9),
  ],
  icicle: [
    piece('#a5e6ff', 'M-34-32H34L24 10 14-12 0 42-12-10-24 16z'),
    stripe('#ffffff', 3.5, 'M-3-24V10'),
  ],
  horn: [
    piece('#f0c26a', 'M-40-30Q-8 22 18 6Q26-6 22-20L44-10Q44 34 8 34Q-22 28-44-24z'),
    blob('#7a4a24', 33, -15, 12, 6),
  ],
  rope: [
    limb(
      '#f08a3d',
      7,
      'M-26-4a26 24 0 1 1 52 0a26 24 0 1 1-52 0M-16-4a16 14 0 1 1 32 0a16 14 0 1 1-32 0M4 18q-4 18 24 20',
    ),
    limb('#ffd23f', 7, 'M0 8V22'),
  ],
  tent: [piece('#ff8a3d', 'M0-34L44 30H-44z'), patch('#5c2f24', 'M0-8L16 29H-16z')],
  mug: [
    stripe('#ffffff', 4, 'M-12-22q-6-8 0-16M4-22q-6-8 0-16'),
    limb('#f0506a', 6, 'M18-4q22 0 18 14t-18 10'),
    piece('#f0506a', 'M-28-14H20V24q0 10-10 10H-18q-10 0-10-10z'),
  ],
  map: [
    piece('#f5e2b0', 'M-38-26l25-6 26 8 25-6V26l-25 6-26-8-25 6z'),
    stripe('#8a6a3f', 3, 'M-26 14q14-26 26-8t16-12'),
    stripe('#f0384a', 5, 'M16-18l12 12M28-18L16-6'),
  ],
  nut: [
    piece('#d9914a', 'M-25-6H25C26 22 10 32 0 40C-10 32-26 22-25-6z'),
    piece('#8a5a34', 'M-31-2C-34-34 34-34 31-2z'),
    limb('#8a5a34', 5, 'M0-26l5-11'),
  ],
  cheese: [
    piece('#ffd23f', 'M-38-2L14-30 38-6V28H-38z'),
    stripe('#d99a14', 3, 'M-37-2L37-6'),
    spot('#d99a14', -16, 14, 7),
    spot('#d99a14', 16, 10, 5),
    spot('#d99a14', 10, -16, 6, 3),
  ],
  wind: [limb('#dff4ff', 6, 'M-38-12H12a11 11 0 1 0-10-14M-30 6H28a10 10 0 1 1-8 16M-38 24H-4')],
  burr: [
    piece(
      '#a8703f',
      `M${range(20)
        .map((point) =>
          [Math.cos, Math.sin]
            .map((part) => ((point % 2 ? 22 : 40) * part(point * 0.314)).toFixed(1))
            .join(' '),
        )
        .join('L')}z`,
    ),
    spot('#d9a868', 0, 0, 13),
  ],
  sun: [
    stripe('#ffb01f', 6, 'M0-42V42M-42 0H42M-30-30L30 30M-30 30L30-30'),
    blob('#ffd23f', 0, 0, 25),
  ],
  mitten: [
    piece('#f0506a', 'M-18 22V6C-40-4-30-22-18-12C-22-48 28-48 24-8V22z'),
    piece('#ffffff', 'M-22 20H28V36H-22z'),
  ],
  bell: [
    blob('#a8702a', 0, 29, 8),
    piece('#ffc233', 'M-18-28H18L28 26H-28z'),
    limb('#e5484d', 5, 'M-10-28q10-18 20 0'),
  ],
  lantern: [
    stripe(INK, 3, 'M-14-26q14-26 28 0'),
    piece('#fff0a8', 'M-18-20H18L22 26H-22z'),
    shifted(0, 8, 0.45, ...FLAME),
    piece('#e5484d', 'M-22-28H22v9H-22zM-26 25H26v10H-26z'),
  ],
  flag: [
    limb(WOOD, 5, 'M-24 38V-36'),
    piece('#f0384a', 'M-22-36q14-6 28 2t30 0V0q-16 8-30 0t-28-2z'),
    spot('#ffffff', 6, -16, 8),
  ],
  flower: [
    ...range(7).map((petal) =>
      blob('#ffffff', 22 * Math.cos(petal * 0.9), 22 * Math.sin(petal * 0.9), 13),
    ),
    blob('#ffd23f', 0, 0, 13),
  ],
  gem: [
    piece('#c98aff', 'M-22-26H22L38-6 0 36-38-6z'),
    stripe('#ffffffb0', 3, 'M-36-6H36M-12-6L0 32 12-6'),
  ],
  fire: [twinned(limb(WOOD, 8, 'M-28 36L28 22')), ...FLAME],
  chest: [
    piece('#b9793f', 'M-36 30V-8C-36-36 36-36 36-8V30z'),
    stripe('#ffc233', 5, 'M-35-2H35M-22-24V29M22-24V29'),
    blob('#ffd23f', 0, 2, 7),
  ],
  crown: [
    piece('#ffc233', 'M-32 26L-38-24-16-4 0-32 16-4 38-24 32 26z'),
    blob('#f0384a', 0, 10, 7),
  ],
  paw: [
    blob('#8a6a5a', 0, 16, 22, 18),
    twinned(blob('#8a6a5a', 28, -6, 9, 11)),
    twinned(blob('#8a6a5a', 11, -22, 9, 12)),
  ],
  heart: [piece('#ff5d7a', 'M0 34C-60-4-28-52 0-20C28-52 60-4 0 34z')],
  swirl: [limb('#c98aff', 7, 'M0 0q10-4 10 6t-14 10-18-18 22-24 30 28')],
  drop: [piece('#8fd0a8', 'M0 38L-32 0h18V-34H14V0H32z')],
} satisfies Record<string, Puppet>;

export type Icon = keyof typeof ICONS;
