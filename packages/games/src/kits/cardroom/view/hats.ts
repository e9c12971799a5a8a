/** What card players wear on their heads. */
import { darken, lighten } from '@playloft/engine/stage';
import type { Piece } from './wardrobe';

export const trilby = (felt: string, band: string): Piece[] => [
  ['M-19-16L-16-34Q-6-38 0-33Q6-38 16-34L19-16z', felt],
  ['M-19-16L-18-23H18L19-16z', band],
  ['M-31-15Q0-22 31-17Q24-9 0-11Q-20-9-31-15z', darken(felt, 0.15)],
];
export const flatCap = (tweed: string): Piece[] => [
  ['M-25-12Q-30-31 0-31Q30-31 25-12z', tweed],
  ['M-23-12Q0-21 23-12Q0-7-23-12z', darken(tweed, 0.25)],
];
export const beanie = (wool: string): Piece[] => [
  ['M0-43a6 6 0 1 0 .1 0z', lighten(wool, 0.6)],
  ['M-22-14Q-22-35 0-35Q22-35 22-14z', wool],
  ['M-24-10V-19Q0-25 24-19V-10Q0-16-24-10z', lighten(wool, 0.25)],
];
export const furHat = (fur: string): Piece[] => [
  ['M-24-14Q-32 4-27 18Q-19 20-19 6V-14zM24-14Q32 4 27 18Q19 20 19 6V-14z', darken(fur, 0.12)],
  ['M-24-14Q-27-38 0-38Q27-38 24-14z', fur],
  ['M-21-11Q-24-29 0-29Q24-29 21-11Q0-15-21-11z', lighten(fur, 0.25)],
];
export const headscarf = (silk: string): Piece[] => [
  [
    'M0-30Q30-30 26 6Q22 26 3 28L12 38L0 31L-12 38L-3 28Q-22 26-26 6Q-30-30 0-30zM0-18Q-20-16-20 2Q-19 23 0 25Q19 23 20 2Q20-16 0-18z',
    silk,
  ],
];
export const cloche = (felt: string, ribbon: string): Piece[] => [
  ['M-28-4Q-26-34 0-34Q26-34 28-8Q0-18-28-4z', felt],
  ['M-25-14Q0-26 25-18L26-13Q0-21-26-9zM17-25a5 5 0 1 0 .1 0z', ribbon],
];
export const stetson = (felt: string, band: string): Piece[] => [
  ['M-17-17L-14-39Q-6-42 0-36Q6-42 14-39L17-17z', felt],
  ['M-17-17L-16-24H16L17-17z', band],
  ['M-40-27Q-30-15 0-19Q30-15 40-27Q40-9 0-11Q-40-9-40-27z', darken(felt, 0.12)],
];
export const peakedCap = (crown: string, peak: string): Piece[] => [
  ['M-21-18L-26-29Q0-38 26-29L21-18z', crown],
  ['M-22-20H22L23-13Q0-7-23-13z', peak],
  ['M0-31a3.4 3.4 0 1 0 .1 0z', '#ffc94a'],
];
export const souwester = (oilskin: string): Piece[] => [
  ['M-20-16Q-20-36 0-36Q20-36 20-16z', oilskin],
  ['M-33-2Q-26-22 0-22Q26-22 33-2Q20-15 0-14Q-20-15-33-2z', darken(oilskin, 0.1)],
];
export const topi = (cloth: string, thread: string): Piece[] => [
  ['M-21-13L-19-30L4-39L19-31L21-13Q0-19-21-13z', cloth],
  ['M-16-22l4-5 4 5-4 4zM-4-25l4-5 4 5-4 4zM8-22l4-5 4 5-4 4z', thread],
];
export const blossom = (petals: string): Piece[] => [
  ['M17-28a5 5 0 0 1 8 4a5 5 0 0 1-2 9a5 5 0 0 1-9 1a5 5 0 0 1-4-8a5 5 0 0 1 7-6z', petals],
  ['M18-23a2.5 2.5 0 1 0 .1 0z', '#ffe08a'],
];
