/** The twelve tracks, and the levels that they make. */
import { at, range } from '@playloft/engine/rules';
import { t } from './messages';

export interface Track {
  name: string;
  /** Corners in tens of metres, which are rounded off. The start lies between the first two. */
  corners: string;
  /** The short cut runs straight between these metres of the lap. */
  cut: readonly [from: number, to: number];
  /** How high the hills rise, in metres. */
  hills: number;
  ramps?: number;
  blocks?: number;
  rollers?: number;
  puddles?: number;
  /** Shares of the usual. */
  grip?: number;
  gravity?: number;
}

export const TRACKS: readonly Track[] = [
  {
    name: t('Daisy Downs'),
    corners: '-6,0 16,0 24,5 24,13 17,18 12,17 8,24 0,24 -3,17 -9,18 -15,12 -13,3',
    cut: [414, 637],
    hills: 4,
    ramps: 1,
  },
  {
    name: t('Coconut Cove'),
    corners: '0,0 20,0 26,-6 25,-14 17,-16 14,-24 6,-25 3,-16 -5,-15 -11,-20 -18,-15 -17,-6 -9,0',
    cut: [336, 594],
    hills: 2,
    ramps: 2,
    blocks: 3,
  },
  {
    name: t('Maple Hollow'),
    corners: '0,0 22,0 23,8 9,9 8,16 19,19 19,27 6,29 -8,27 -8,20 -1,17 -1,10 -8,7 -7,0',
    cut: [844, 1069],
    hills: 7,
    ramps: 1,
    puddles: 5,
  },
  {
    name: t('Cactus Canyon'),
    corners:
      '0,0 26,0 29,-8 21,-12 12,-8 8,-15 15,-22 9,-29 1,-25 0,-14 -7,-13 -10,-20 -17,-17 -15,-4 -9,0',
    cut: [692, 956],
    hills: 6,
    ramps: 2,
    rollers: 3,
  },
  {
    name: t('Blossom Gardens'),
    corners: '0,0 16,0 18,-11 26,-11 28,1 24,9 27,18 19,21 15,13 7,13 4,20 -6,20 -11,11 -7,0',
    cut: [604, 832],
    hills: 4,
    ramps: 1,
    blocks: 6,
  },
  {
    name: t('Frosty Peak'),
    corners: '0,0 26,0 27,-7 8,-8 7,-15 24,-16 24,-23 14,-24 11,-29 3,-29 1,-22 -6,-20 -8,-9 -7,0',
    cut: [715, 937],
    hills: 9,
    ramps: 2,
    rollers: 3,
    grip: 0.5,
  },
  {
    name: t('Toadstool Bog'),
    corners:
      '0,0 17,0 19,7 11,10 12,17 22,18 22,26 10,27 7,20 0,19 -2,26 -12,26 -13,18 -6,13 -9,6 -7,0',
    cut: [525, 756],
    hills: 2,
    ramps: 1,
    puddles: 8,
    blocks: 2,
  },
  {
    name: t('Neon Harbour'),
    corners: '0,0 26,0 26,-10 17,-10 17,-19 25,-19 25,-28 5,-28 5,-18 -7,-18 -7,0',
    cut: [699, 885],
    hills: 1.5,
    ramps: 2,
    blocks: 5,
    rollers: 2,
  },
  {
    name: t('Gumdrop Lane'),
    corners:
      '0,0 21,0 23,8 15,10 8,8 4,15 12,20 20,19 21,27 11,31 2,29 0,21 -7,20 -10,26 -18,24 -17,14 -10,10 -7,0',
    cut: [788, 1016],
    hills: 7,
    ramps: 2,
    rollers: 4,
    puddles: 4,
  },
  {
    name: t('Cinder Crater'),
    corners:
      '0,0 26,0 28,-8 27,-24 19,-24 18,-10 10,-10 9,-20 6,-27 -3,-27 -5,-20 -13,-18 -13,-10 -6,-8 -7,0',
    cut: [920, 1166],
    hills: 8,
    ramps: 2,
    rollers: 5,
    blocks: 3,
  },
  {
    name: t('Cloud Castle'),
    corners: '0,0 24,0 31,7 28,15 19,13 15,20 20,27 14,33 5,29 4,20 -4,17 -11,21 -17,14 -10,8 -8,1',
    cut: [297, 540],
    hills: 10,
    ramps: 3,
    rollers: 4,
    blocks: 3,
    gravity: 0.7,
  },
  {
    name: t('Moon Base'),
    corners:
      '0,0 25,0 28,-8 20,-11 19,-19 27,-22 25,-31 15,-31 10,-23 2,-24 -1,-32 -10,-31 -11,-20 -4,-13 -10,-7 -7,0',
    cut: [207, 444],
    hills: 7,
    ramps: 3,
    rollers: 5,
    blocks: 4,
    grip: 0.75,
    gravity: 0.45,
  },
];

const CUPS = [t('Sun Cup'), t('Leaf Cup'), t('Star Cup')];
const TRACKS_A_CUP = 4;

export interface Level {
  name: string;
  /** Counts from 0. */
  cup: number;
  tracks: readonly number[];
  laps: number;
}

/** Each cup's tracks one by one, and then all four in a row for points. */
export const LEVELS: readonly Level[] = CUPS.flatMap((name, cup) => {
  const tracks = range(TRACKS_A_CUP).map((index) => cup * TRACKS_A_CUP + index);
  return [
    ...tracks.map((track) => ({ name: at(TRACKS, track).name, cup, tracks: [track], laps: 3 })),
    { name, cup, tracks, laps: 2 },
  ];
});
