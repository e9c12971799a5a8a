/** Each weapon's and charm's name, picture and promise. */
import {
  blob,
  limb,
  patch,
  piece,
  type Puppet,
  shifted,
  shine,
  spot,
  stripe,
  twinned,
} from '../../kits/puppets/view/puppet';
import { t } from '../messages';
import type { Gear, Weapon } from '../state';
import { FLAME } from './cast';

export const GEAR: Record<Gear, { name: string; note: string; icon: Puppet }> = {
  spark: {
    name: t('Sparks'),
    note: t('Fly at the nearest foe.'),
    icon: [
      shine('#ffd23f', 0, 0, 50),
      piece('#ffe14d', 'M0-38L9-9 38 0 9 9 0 38-9 9-38 0-9-9z'),
      spot('#ffffff', 0, 0, 7),
    ],
  },
  halo: {
    name: t('Halo'),
    note: t('Burns all who come close.'),
    icon: [
      limb('#ffc94d', 7, 'M-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0'),
      shifted(0, 0, 0.5, ...FLAME),
    ],
  },
  fireflies: {
    name: t('Fireflies'),
    note: t('Circle round you.'),
    icon: [
      shine('#d0ff5a', 0, 8, 44),
      twinned(blob('#e6f6ff', 19, -10, 17, 10)),
      blob('#e0ff5a', 0, 12, 15, 19),
      blob('#5a4a3a', 0, -16, 11),
      twinned(spot('#ffffff', 4, -18, 2.6)),
    ],
  },
  match: {
    name: t('Match'),
    note: t('Spins out and comes back.'),
    icon: [
      limb('#f0c98a', 8, 'M-30 32L14-14'),
      shifted(20, -20, 0.6, ...FLAME),
      blob('#e0402f', 16, -15, 9),
    ],
  },
  drips: {
    name: t('Hot Wax'),
    note: t('Leaves puddles behind you.'),
    icon: [
      piece('#ffb86a', 'M-42 6C-46-14-20-12-12-20S20-24 26-14S50 0 38 14S10 20 0 25S-38 24-42 6z'),
      spot('#ffe9b8', -6, -2, 18, 8),
      spot('#ffe9b8', 22, 6, 6, 4),
    ],
  },
  bolt: {
    name: t('Lightning'),
    note: t('Strikes foes from above.'),
    icon: [piece('#8ae6ff', 'M14-42L-24 6H-3L-14 42 24-10H3z')],
  },
  bell: {
    name: t('Bell'),
    note: t('Throws the crowd back.'),
    icon: [
      blob('#c9862a', 0, 29, 9),
      piece('#ffc233', 'M0-36C24-34 20 4 34 24H-34C-20 4-24-34 0-36z'),
      stripe('#fff3b0', 4, 'M-10-22q-6 10-7 26'),
    ],
  },
  cracker: {
    name: t('Cracker'),
    note: t('Bursts in the crowd.'),
    icon: [
      stripe('#f0c98a', 4, 'M12-16q4-14 16-12'),
      piece('#f0384a', 'M-34 16L2-24 24-4-12 36z'),
      stripe('#ffd23f', 5, 'M-24 8L-5 25M-6-12L13 5'),
      shifted(30, -32, 0.3, ...FLAME),
    ],
  },
  bellows: {
    name: t('Bellows'),
    note: t('Weapons fire sooner.'),
    icon: [
      limb('#ffc233', 6, 'M18 0H42'),
      piece('#e0a06a', 'M22 0L-26-24-16 0-26 24z'),
      limb('#8a5a34', 6, 'M22-3L-40-30M22 3L-40 30'),
    ],
  },
  beeswax: {
    name: t('Honeycomb'),
    note: t('Adds 30 wax.'),
    icon: [
      [-17, 12],
      [17, 12],
      [0, -17],
    ].map(([x = 0, y = 0]) =>
      shifted(x, y, 1, piece('#ffc233', 'M0-19l17 9v20L0 19l-17-9v-20z'), spot('#ffe9a0', 0, 0, 8)),
    ),
  },
  lens: {
    name: t('Lens'),
    note: t('Everything reaches further.'),
    icon: [
      limb('#8a5a34', 8, 'M12 12L34 34'),
      blob('#ffc233', -8, -8, 28),
      spot('#bfeaff', -8, -8, 21),
      stripe('#ffffff', 4, 'M-21-10q2-10 12-12'),
    ],
  },
  slippers: {
    name: t('Slippers'),
    note: t('You walk faster.'),
    icon: [
      piece('#ff7ab0', 'M-38 6H-4C4-18 38-12 40 20H-38z'),
      piece('#fff3dc', 'M-40 18H42v8H-40z'),
      blob('#ffffff', 16, -12, 10),
    ],
  },
  magnet: {
    name: t('Magnet'),
    note: t('Draws embers from further.'),
    icon: [
      limb('#f0384a', 16, 'M-20-18V6a20 20 0 0 0 40 0V-18'),
      twinned(piece('#e6ecff', 'M10-36h20v18H10z')),
    ],
  },
  oil: {
    name: t('Lamp Oil'),
    note: t('Everything burns hotter.'),
    icon: [
      piece('#4fd0a0', 'M-8-30H8v16C36-4 32 36 0 36S-36-4-8-14z'),
      piece('#c98f4f', 'M-10-40h20v11h-20z'),
      shifted(0, 12, 0.38, ...FLAME),
    ],
  },
  glass: {
    name: t('Storm Glass'),
    note: t('Bites take less wax.'),
    icon: [
      piece('#9fd6ff', 'M-12-36h24C12-16 28-10 26 26H-26C-28-10-12-16-12-36z'),
      piece('#c9862a', 'M-30 25h60v11h-60z'),
      patch('#ffffffb0', 'M-8-14q-10 14-9 32h6q-2-18 3-32z'),
    ],
  },
  twin: {
    name: t('Second Wick'),
    note: t('More of all that is thrown.'),
    icon: [twinned(shifted(19, 0, 0.72, ...FLAME))],
  },
};

export const EVOLUTIONS: Record<Weapon, string> = {
  spark: t('Shooting Stars'),
  halo: t('Little Sun'),
  fireflies: t('Constellation'),
  match: t('Catherine Wheels'),
  drips: t('Lava Trail'),
  bolt: t('Thunderstorm'),
  bell: t('Midnight Chime'),
  cracker: t('Grand Finale'),
};
