import { range } from '@playloft/engine/rules';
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
  spot,
  stripe,
  swinging,
  twinned,
} from '../../kits/puppets/view/puppet';
import type { FoeKind } from '../foes';
import { t } from '../messages';

const CROSS = { frown: 1 };
const legs = (color: string): Layer =>
  twinned(swinging(14, 14, 0.25, limb(color, 4, 'M16 10l16 4 4 14M12 16l11 8 1 9')), true);
const claws = (color: string): Layer =>
  twinned(
    swinging(
      20,
      0,
      0.25,
      limb(color, 5, 'M20 2l12-10'),
      piece(color, 'M34-6C18-12 22-32 31-35l3 13 7-12C52-26 48-8 34-6z'),
    ),
  );
const spikes = (color: string, inner: number, outer: number): Layer =>
  piece(
    color,
    `M${range(28)
      .map((point) =>
        [Math.cos, Math.sin]
          .map((part) => ((point % 2 ? inner : outer) * part(point * 0.2244)).toFixed(1))
          .join(' '),
      )
      .join('L')}z`,
  );

export const CREATURES: Record<FoeKind, { name: string; note: string; art: Puppet }> = {
  crab: {
    name: t('Crab'),
    note: t('Crabs come in crowds'),
    art: [
      shade(30, 34),
      legs('#f0543d'),
      claws('#f0543d'),
      blob('#ff6a4a', 0, 8, 27, 19),
      eyes(0, -11, 7.5, 9, CROSS),
      stripe(INK, 2.4, 'M-7 14q7-6 14 0'),
    ],
  },
  shrimp: {
    name: t('Shrimp'),
    note: t('Shrimps are fast, but frail'),
    art: [
      shade(30, 26),
      swinging(
        0,
        0,
        0.2,
        piece('#ff8aa0', 'M-22 14l-18 4 8 8-2 11 18-9z'),
        piece('#ffa8b5', 'M28-8C26-34-34-34-28 10q4 18 18 18q-6-18 8-22Q26 12 28-8z'),
        stripe('#e0607a', 2.4, 'M-6-24l2 28M-22-14l14 20M-27 6l16 6'),
      ),
      stripe('#e0607a', 2, 'M24-16q10-18 22-14M26-12q14-8 20 2'),
      eyes(16, -12, 5.5, 6, { frown: 1, look: 1 }),
    ],
  },
  hermit: {
    name: t('Hermit'),
    note: t('A hermit’s shell blunts weak blows'),
    art: [
      shade(32, 34),
      legs('#f08a3d'),
      piece('#a88ae0', 'M-34 14C-44-16-22-26-20-42C0-32 30-26 26 12z'),
      stripe('#6a4fb0', 3, 'M-33-8q24-4 46-14M-26-25q10 0 18-10'),
      blob('#ff9a4a', 10, 16, 20, 13),
      eyes(12, 3, 6, 8, CROSS),
      swinging(28, 20, 0.3, blob('#f08a3d', 34, 20, 10, 8)),
    ],
  },
  gull: {
    name: t('Gull'),
    note: t('Gulls fly over buckets, and kites hit them hard'),
    art: [
      shade(44, 20),
      twinned(
        swinging(
          10,
          -8,
          0.45,
          piece('#dfe6f5', 'M10-14Q30-30 48-8Q30-10 12 4z'),
          patch('#4a5070', 'M38-18q6 4 10 10l-12-1z'),
        ),
      ),
      blob('#ffffff', 0, -8, 18, 21),
      eyes(0, -14, 5.5, 7, CROSS),
      piece('#ffb01f', 'M-7-6H7L0 10z'),
    ],
  },
  starfish: {
    name: t('Starfish'),
    note: t('A starfish heals as it walks'),
    art: [
      shade(35, 30),
      swinging(
        0,
        4,
        0.2,
        limb('#ffb02e', 16, 'M0-30V2M-31-6L0 2 31-6M-19 28L0 2 19 28'),
        spot('#ffb02e', 0, 2, 19),
        twinned(spot('#fff0c2', 26, -5, 2.6)),
        spot('#fff0c2', 0, -25, 2.6),
        eyes(0, -2, 6, 7.5, CROSS),
        stripe(INK, 2.2, 'M-5 13q5-4 10 0'),
      ),
    ],
  },
  jelly: {
    name: t('Jellyfish'),
    note: t('A jellyfish lets two shrimps out'),
    art: [
      shade(38, 24),
      swinging(
        0,
        0,
        0.2,
        limb(
          '#e09af5',
          4,
          'M-18 8q-7 10 0 16t-2 10M-6 8q7 10 0 16t2 12M7 8q-7 10 0 16t0 10M19 8q7 10 0 22',
        ),
      ),
      piece('#d67af0', 'M-30 8C-34-40 34-40 30 8q-7 7-15 0q-7 7-15 0q-8 7-15 0q-8 7-15 0z'),
      eyes(0, -8, 6.5, 9, CROSS),
    ],
  },
  eel: {
    name: t('Eel'),
    note: t('Eels race at high tide'),
    art: [
      shade(30, 38),
      swinging(
        10,
        10,
        0.15,
        limb('#2fae8a', 15, 'M-38 8q10 22 22 8t24 4q14 4 14-22'),
        stripe('#e6ff8a', 3, 'M-38 8q10 22 22 8t24 4'),
      ),
      blob('#3fc29a', 24, -12, 19, 15),
      eyes(24, -18, 5.5, 7, { frown: 1, look: 1 }),
      patch('#ffffff', 'M18-5h20l-3 6-4-4-4 5-4-4z'),
    ],
  },
  turtle: {
    name: t('Turtle'),
    note: t('A turtle is slow, armoured and knocks down three walls'),
    art: [
      shade(30, 42),
      twinned(swinging(18, 12, 0.3, blob('#8ad06a', 22, 22, 11, 8)), true),
      piece('#3f8f5c', 'M-40 16C-40-36 30-36 30 16z'),
      stripe('#245c3f', 2.6, 'M-16-20l-4 16 14 8 16-8-2-16M-20-4l-17 4M10-4l17 3M-6 4v12'),
      blob('#8ad06a', 33, 2, 15, 14),
      eyes(34, -2, 4.8, 6, { frown: 1, look: 1 }),
    ],
  },
  puffer: {
    name: t('Puffer'),
    note: t('A puffer heals those round it'),
    art: [
      shade(38, 26),
      swinging(0, 0, 0.12, spikes('#e6c22e', 28, 38)),
      blob('#ffe15c', 0, 0, 29),
      spot('#fff8d9', 0, 14, 18, 11),
      eyes(0, -8, 7, 11),
      stripe('#2fae5a', 5, 'M0 8v13M-6.500 14.500h13'),
    ],
  },
  urchin: {
    name: t('Urchin'),
    note: t('Nothing slows or stuns an urchin'),
    art: [
      shade(38, 28),
      swinging(0, 0, 0.25, spikes('#5a3f9c', 20, 42)),
      blob('#4a3585', 0, 0, 23),
      eyes(0, -2, 7, 9, CROSS),
    ],
  },
  razor: {
    name: t('Razor Clam'),
    note: t('No tower can aim at a razor clam while it digs'),
    art: [
      shade(38, 20),
      swinging(
        0,
        30,
        0.2,
        blob('#ffd9c2', 0, -22, 16, 17),
        piece('#c98a3f', 'M-17-10q17 8 34 0L13 36q-13 6-26 0z'),
        stripe('#8a5528', 2.4, 'M0-5V38M-15 6q15 7 30 0M-14 20q14 7 28 0'),
        eyes(0, -23, 6, 7.5, CROSS),
      ),
    ],
  },
  seahorse: {
    name: t('Seahorse'),
    note: t('A seahorse hurries those round it along'),
    art: [
      shade(40, 20),
      swinging(-10, 2, 0.4, piece('#ff5d8f', 'M-8-4L-32-12Q-38 4-30 16L-8 10z')),
      limb('#f0a81f', 8, 'M0 12Q-8 36 8 36q12-2 4-11'),
      piece('#ff5d8f', 'M-14-24l-6-14 12 3 4-11 9 12z'),
      blob('#ffc61f', 2, 4, 15, 18),
      stripe('#fff6d0', 2.6, 'M4-2h10M4 5h11M3 12h9'),
      limb('#ffc61f', 9, 'M10-18l20 5'),
      blob('#ffc61f', 1, -21, 17, 14),
      eyes(3, -23, 5.5, 6.5, { frown: 1, look: 1 }),
    ],
  },
  octopus: {
    name: t('Octopus'),
    note: t('An octopus blinds the nearest tower with ink'),
    art: [
      shade(36, 36),
      twinned(
        swinging(
          6,
          8,
          0.25,
          limb('#d9488f', 8, 'M14 6q24 14 24-8M10 12q10 24 24 14M4 12q0 18 9 22'),
        ),
        true,
      ),
      blob('#f060a8', 0, -12, 26, 27),
      spot('#ffb0d6', -11, -28, 5),
      spot('#ffb0d6', 8, -31, 3.5),
      eyes(0, -8, 7, 10, CROSS),
      spot(INK, 0, 7, 4),
    ],
  },
  hopper: {
    name: t('Sandhopper'),
    note: t('A sandhopper leaps ahead when it is half beaten'),
    art: [
      shade(32, 30),
      swinging(-8, 10, 0.3, limb('#7fa82e', 5, 'M-8 10L-30-14-34 28h9M8 14l4 15h7')),
      piece('#a8d63f', 'M-26 18C-30-22 26-28 28 8Q4 24-26 18z'),
      stripe('#6a8f24', 2.4, 'M-14-6q6 12 2 25M-2-12q6 14 3 29'),
      stripe('#6a8f24', 2.4, 'M14-14q0-18-12-22M22-12q6-16 18-16'),
      eyes(17, -5, 6, 7, { frown: 1, look: 1 }),
    ],
  },
  lobster: {
    name: t('Lobster King'),
    note: t('The Lobster King knocks down eight walls'),
    art: [
      shade(38, 36),
      legs('#c92f3f'),
      piece('#c92f3f', 'M-12 22h24l8 18H-20z'),
      claws('#e0384a'),
      blob('#f0485a', 0, 4, 20, 26),
      stripe('#a01f35', 2.4, 'M-17 14q17 7 34 0M-12 24q12 5 24 0'),
      eyes(0, -8, 6.5, 8, CROSS),
      twinned(stripe(INK, 2.6, 'M0 4q8-4 15 3')),
      piece('#ffd23f', 'M-13-20l-3-20 9 8 7-12 7 12 9-8-3 20z'),
    ],
  },
};
