/** Each animal's name, its job in a few words, and its picture. */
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
import type { AnimalId } from '../animals';
import { t } from '../messages';

const BEAK = piece('#ffab1f', 'M-6-10H6L0 1z');
const BILL = blob('#ff9a1f', 0, -6, 13, 6);
const COMB = piece('#f0384a', 'M-9-30q-6-14 3-11q5-12 9 0q11-5 6 11z');
const WATTLE = blob('#f0384a', 0, 3, 3.5, 6);

function bird(color: string, behind: Puppet, ...face: Layer[]): Puppet {
  return [
    shade(40, 28),
    ...behind,
    twinned(limb('#ffab1f', 3.5, 'M9 30v9M4 40h11')),
    twinned(swinging(19, 2, 0.5, blob(darken(color, 0.1), 26, 13, 8, 15))),
    piece(color, 'M0-33C16-33 20-20 20-8C34 16 22 35 0 35S-34 16-20-8C-20-20-16-33 0-33z'),
    spot('#ffffff50', 0, 18, 14, 12),
    eyes(0, -17, 5.4, 8),
    ...face,
  ];
}

export function beast(color: string, ears: Puppet, ...face: Layer[]): Puppet {
  return [
    shade(40, 30),
    twinned(swinging(12, 22, 0.25, limb(darken(color, 0.15), 9, 'M13 24v12')), true),
    blob(color, 0, 15, 26, 19),
    swinging(0, 10, 0.08, ...ears, blob(color, 0, -10, 24, 21), ...face),
  ];
}

const fan = (color: string, tip: string): Puppet =>
  range(7).map(
    (feather) => (pen, beat) =>
      swinging(
        0,
        10,
        (feather - 3) * 0.42,
        blob(color, 0, -18, 9, 22),
        spot(tip, 0, -30, 5, 6),
      )(pen, 1 + 0.1 * beat),
  );
const GAZE = eyes(0, -15, 5.6, 9.5);
export const snout = (color: string, nose = INK): Layer =>
  shifted(
    0,
    0,
    1,
    spot(color, 0, 0, 12, 8.5),
    spot(nose, 0, -3, 4.6, 3.2),
    stripe(INK, 1.8, 'M-5 3q5 4 10 0'),
  );
const muzzle = (color: string): Layer =>
  shifted(0, 0, 1, blob(color, 0, 1, 14, 9), twinned(spot(darken(color, 0.55), 5, 1, 2.2, 3)));
const horns = (color: string): Layer => twinned(piece(color, 'M12-26q14-2 14-18q10 20-6 26z'));
const sideEars = (color: string): Layer => twinned(blob(color, 27, -14, 10, 5.5));
const bee = (x: number, y: number): Layer =>
  swinging(
    0,
    10,
    0.2,
    shifted(
      x,
      y,
      1,
      blob('#e6f6ff', 0, -7, 5),
      blob('#ffd21f', 0, 0, 9, 6.5),
      stripe(INK, 2.4, 'M-2-6v12M4-5v10'),
    ),
  );

export const FLOCK: Record<AnimalId, { name: string; note: string; art: Puppet; shot?: string }> = {
  hen: {
    name: t('Hen'),
    note: t('Lays 20 eggs every 14 seconds'),
    art: bird('#fff6e6', [COMB], WATTLE, BEAK),
  },
  duck: {
    name: t('Duck'),
    note: t('Spits corn up its lane'),
    shot: '#ffd21f',
    art: bird(
      '#3fb87a',
      [],
      patch('#c98f5c', 'M-23 3q23 8 46 0C29 22 18 34 0 34S-29 22-23 3z'),
      stripe('#ffffff', 4, 'M-22 2q22 8 44 0'),
      BILL,
    ),
  },
  sheep: {
    name: t('Sheep'),
    note: t('A wall of wool'),
    art: [
      shade(40, 36),
      twinned(limb('#5a5070', 7, 'M14 24v13')),
      ...range(9).map((curl) =>
        blob('#ffffff', 26 * Math.cos(curl * 0.7), 3 + 22 * Math.sin(curl * 0.7), 13),
      ),
      spot('#ffffff', 0, 3, 27),
      twinned(blob('#6a6085', 20, -3, 9, 5)),
      blob('#7a7095', 0, 3, 15, 18),
      blob('#ffffff', 0, -15, 12, 7),
      eyes(0, 0, 5, 6.5),
      spot('#ffb5c9', 0, 12, 4, 2.6),
    ],
  },
  rooster: {
    name: t('Rooster'),
    note: t('One great crow hurts all round him'),
    art: bird(
      '#e0702e',
      [...fan('#1f8f8a', '#1f6f8a').slice(1, 6), shifted(0, 6, 1.25, COMB)],
      WATTLE,
      BEAK,
    ),
  },
  pig: {
    name: t('Pig'),
    note: t('Lobs mud that slows, over any shield'),
    shot: '#8a5a34',
    art: beast(
      '#ffb0c2',
      [twinned(piece('#ff94ae', 'M8-28l20-10-2 22z'))],
      GAZE,
      muzzle('#ff8aa5'),
      spot('#8a5a34', 14, 20, 7, 5),
    ),
  },
  owl: {
    name: t('Owl'),
    note: t('Throws acorns, even at crows'),
    shot: '#c9803f',
    art: bird(
      '#b9824f',
      [twinned(piece('#9c6a3f', 'M6-30l16-12-2 22z'))],
      twinned(spot('#fff3dc', 10, -16, 11)),
      eyes(0, -16, 7, 10),
      BEAK,
    ),
  },
  hedgehog: {
    name: t('Hedgehog'),
    note: t('A trap, once it has had time to curl'),
    art: [
      shade(34, 34),
      piece(
        '#7a5238',
        'M-36 30l-4-16 8-2-4-16 11 2 1-16 11 7 6-15 9 12 11-11 3 15 14-4-3 16 12 4-8 9 7 15z',
      ),
      blob('#f5d6a8', 0, 16, 21, 16),
      eyes(0, 11, 5, 8),
      spot(INK, 0, 22, 4.5, 3.5),
    ],
  },
  dog: {
    name: t('Sheepdog'),
    note: t('Tough, and bites hard up close'),
    art: beast(
      '#55506e',
      [twinned(blob('#3d3a56', 24, -12, 8, 16))],
      patch('#ffffff', 'M-3-30h6L10 0H-10z'),
      GAZE,
      snout('#ffffff'),
      stripe('#f0384a', 5, 'M-15 11q15 8 30 0'),
    ),
  },
  llama: {
    name: t('Llama'),
    note: t('Spits through a whole queue'),
    shot: '#8ae6ff',
    art: [
      shade(40, 28),
      twinned(limb('#e0c9a0', 7, 'M12 26v11')),
      blob('#f5e0b8', 0, 20, 24, 15),
      stripe('#f04a8a', 6, 'M-21 16q21 10 42 0'),
      swinging(
        0,
        20,
        0.12,
        limb('#f5e0b8', 17, 'M0 12V-14'),
        twinned(blob('#f5e0b8', 11, -37, 4.5, 9)),
        blob('#f5e0b8', 0, -20, 17, 14),
        eyes(0, -24, 4.6, 7.5),
        shifted(0, -12, 0.8, snout('#fff8e6')),
      ),
    ],
  },
  chick: {
    name: t('Chick'),
    note: t('Cheap, with a short reach'),
    shot: '#fff3a8',
    art: [
      shifted(
        0,
        12,
        0.7,
        ...bird('#ffe14d', [], BEAK, piece('#ffffff', 'M-18-24C-16-48 16-48 18-24l-9-5-9 6-9-6z')),
      ),
    ],
  },
  goose: {
    name: t('Goose'),
    note: t('Honks raiders back, crows too'),
    art: [
      shade(40, 28),
      twinned(swinging(18, 12, 0.6, blob('#dfe4f2', 27, 18, 13, 9))),
      blob('#ffffff', 0, 22, 24, 16),
      limb('#ffffff', 13, 'M0 14V-18'),
      blob('#ffffff', 0, -26, 15, 13),
      eyes(0, -30, 4.6, 7, { frown: 1 }),
      shifted(0, -13, 0.9, BILL),
    ],
  },
  goat: {
    name: t('Goat'),
    note: t('Charges once, down a whole lane'),
    art: beast(
      '#d9d2c9',
      [horns('#a8825c'), sideEars('#d9d2c9')],
      eyes(0, -15, 5.6, 9.5, { frown: 1 }),
      piece('#ffffff', 'M-7 6H7L0 24z'),
      snout('#f5efe6', '#d97a8a'),
    ),
  },
  skunk: {
    name: t('Skunk'),
    note: t('Stinks out three lanes round it'),
    art: [
      swinging(10, 20, 0.2, blob('#3d3a56', 26, -8, 17, 32), spot('#ffffff', 28, -10, 7, 26)),
      ...beast(
        '#4a4666',
        [twinned(blob('#4a4666', 17, -28, 7))],
        patch('#ffffff', 'M-7-30H7L0-6z'),
        GAZE,
        snout('#ffffff', '#ff7a9a'),
      ),
    ],
  },
  cow: {
    name: t('Cow'),
    note: t('Sturdy, and heals her neighbours'),
    art: beast(
      '#ffffff',
      [shifted(0, -6, 0.7, horns('#ffe0a0')), sideEars('#55506e')],
      spot('#55506e', 11, -18, 11, 10),
      GAZE,
      muzzle('#ffb5c2'),
      spot('#55506e', -15, 20, 8, 6),
      blob('#ffc21f', 0, 16, 5),
    ),
  },
  turkey: {
    name: t('Turkey'),
    note: t('Shoots up three lanes at once'),
    shot: '#f0384a',
    art: bird('#8a5a44', fan('#e08a2e', '#ffe0a8'), BEAK, blob('#f0384a', 5, 0, 4, 9)),
  },
  frog: {
    name: t('Frog'),
    note: t('One huge gulp, then a long chew'),
    art: [
      shade(36, 36),
      twinned(blob('#4aa82e', 28, 24, 12)),
      blob('#6ad03f', 0, 10, 30, 24),
      swinging(0, 0, 0.05, spot('#eaf7b0', 0, 21, 18, 11)),
      twinned(blob('#6ad03f', 14, -14, 11)),
      eyes(0, -15, 7, 14),
      stripe(INK, 2.6, 'M-18 4q18 12 36 0'),
    ],
  },
  pheasant: {
    name: t('Golden Pheasant'),
    note: t('Lays 45 eggs every 14 seconds'),
    art: bird(
      '#ffc21f',
      [...fan('#f0542e', '#ffe14d').slice(4), piece('#fff08a', 'M-8-30Q0-52 20-40Q8-38 8-28z')],
      stripe('#f0542e', 5, 'M-20 4q20 9 40 0'),
      BEAK,
    ),
  },
  woodpecker: {
    name: t('Woodpecker'),
    note: t('A stream of wood chips'),
    shot: '#f0c98a',
    art: bird(
      '#4a4666',
      [piece('#f0384a', 'M-14-26L-4-47 2-38 12-45 14-26z')],
      spot('#ffffff', 0, 18, 13, 14),
      piece('#ffd98a', 'M-5-11H5L0 12z'),
    ),
  },
  peacock: {
    name: t('Peacock'),
    note: t('Dazzles every raider for seven seconds'),
    art: bird('#2f7fe6', [shifted(0, 0, 1.15, ...fan('#2fb87a', '#ffd23f'))], BEAK),
  },
  bull: {
    name: t('Bull'),
    note: t('A wall that hurts to bite'),
    art: beast(
      '#9c5238',
      [horns('#fff3dc'), sideEars('#9c5238')],
      eyes(0, -15, 5.6, 9.5, { frown: 1 }),
      muzzle('#e0a888'),
      stripe('#ffd23f', 3, 'M-5 6a6 7 0 1 0 10 0'),
    ),
  },
  bees: {
    name: t('Beehive'),
    note: t('Stings the nearest raider in any lane'),
    art: [
      shade(38, 32),
      piece('#f0b84a', 'M-30 36C-36-34 36-34 30 36z'),
      stripe('#b9802a', 2.4, 'M-29 22h58M-26 8h52M-19-5h38'),
      patch('#5a3418', 'M-8 35v-6a8 8 0 0 1 16 0v6z'),
      bee(-26, -22),
      bee(24, -30),
    ],
  },
};
