/** Food, clothes and the signs of the rooms. Each fills a square of about 44. */
import { range } from '@playloft/engine/rules';
import { type Pen, placed, shape } from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Food, Outfit, Place } from '../rules';

const thing =
  (...parts: (readonly [outline: string, color: string])[]) =>
  (pen: Pen): void => {
    for (const [outline, color] of parts) shape(pen, outline, lit(pen, color, 30, 1.5));
  };
const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const FOOD_ART: Record<Food, (pen: Pen) => void> = {
  biscuit: thing([
    'M-11-4C-16-18-30-4-19 0C-30 4-16 18-11 4H11C16 18 30 4 19 0C30-4 16-18 11-4z',
    '#e8b070',
  ]),
  berry: thing(
    [ring(-9, 5, 11), '#5a6ae0'],
    [ring(10, 7, 10), '#7a5ae0'],
    ['M0-6Q0-22 16-19Q14-6 0-6z', '#4fc458'],
  ),
  pepper: thing(
    ['M6-14C22-8 12 20-20 19C-4 10-8-14 6-14z', '#f5383f'],
    ['M1-12Q6-19 9-16L13-23L16-21L12-14Q16-10 13-7z', '#4fc458'],
  ),
  corn: thing(
    ['M0-22C12-22 12 14 0 16S-12-22 0-22zM0-22V14M-7-12H7M-8-4H8M-8 4H8', '#ffd23c'],
    ['M0 22Q-18 16-16-4Q-4 4 0 14Q4 4 16-4Q18 16 0 22z', '#5fc860'],
  ),
  cupcake: thing(
    ['M-15 2H15L11 21H-11zM-5 2V21M5 2V21', '#58b8f0'],
    ['M-16 4C-24-4-14-9-10-9C-8-20 8-20 10-9C14-9 24-4 16 4z', '#ffb0d0'],
    [ring(0, -18, 4.5), '#f5383f'],
  ),
};

export const OUTFIT_ART: Record<Outfit, (pen: Pen) => void> = {
  bow: thing(['M0 4C-28-22-28 26 0 4C28-22 28 26 0 4z', '#ff4f8a'], [ring(0, 4, 4.5), '#ff86b0']),
  cap: thing(
    ['M-20 12C-20-16 20-16 20 12z', '#3a8eea'],
    ['M-2 9Q22 3 31 14Q14 16-2 13z', '#ffd23c'],
  ),
  scarf: thing(['M5 0L15-2L18 19L8 21z', '#ffd23c'], ['M-20-7Q0 1 20-7V1Q0 10-20 1z', '#f5484f']),
  glasses: (pen) =>
    shape(pen, `${ring(-11.6, 0, 8.6)}${ring(11.6, 0, 8.6)}M-3 0H3`, {
      fill: '#ffffff30',
      stroke: '#7a3ad0',
      width: 2.2,
    }),
  flower: thing(
    ...range(5).map(
      (petal) =>
        [
          ring(10 * Math.sin(petal * 1.257), 2 - 10 * Math.cos(petal * 1.257), 7.5),
          '#ffffff',
        ] as const,
    ),
    [ring(0, 2, 6), '#ffd23c'],
  ),
  party: thing(
    ['M-13 12L0-18L13 12Q0 17-13 12zM-8 1L10 6M-4-8L6-5', '#38c8c0'],
    [ring(0, -19, 4.5), '#ff6a9a'],
  ),
  chef: thing([
    'M-13 13V0C-30-6-18-24-8-16C-4-26 4-26 8-16C18-24 30-6 13 0V13zM-13 6H13',
    '#ffffff',
  ]),
  wizard: thing(
    ['M-25 13Q0 3 25 13Q0 19-25 13z', '#4a38a8'],
    ['M-13 10Q-6-8 2-23L14-17L7-14L13 10Q0 14-13 10z', '#6a54d8'],
    [ring(0, 1, 3.4), '#ffd23c'],
  ),
  crown: thing(
    ['M-15 13L-20-10L-9-1L0-15L9-1L20-10L15 13z', '#ffcf2e'],
    [ring(0, 5, 3.6), '#f5383f'],
  ),
};

export const GEAR = {
  sponge: thing(
    ['M-20-7Q-20-13-12-13H12Q20-13 20-7V7Q20 13 12 13H-12Q-20 13-20 7z', '#5fdcb0'],
    [ring(-9, 3, 2.6) + ring(7, 5, 2), '#2aa884'],
    [ring(-8, -14, 6) + ring(3, -16, 7) + ring(13, -12, 5), '#ffffff'],
  ),
  shower: thing(
    ['M-3-22H3V-12Q16-10 17 2H-17Q-16-10-3-12z', '#c9d2ea'],
    ['M-11 7q5 10 0 10t0-10zM0 11q5 10 0 10t0-10zM11 7q5 10 0 10t0-10z', '#58c0ff'],
  ),
  ball: thing(
    [ring(0, 0, 19), '#ff5a5a'],
    ['M-18-6Q0 4 18-6Q20 0 18 6Q0 16-18 6Q-20 0-18-6z', '#fff3c0'],
  ),
  balloon: thing(['M0 13L-3 18H3zM0 14C-26 2-16-23 0-23S26 2 0 14z', '#a874f5']),
  lamp: thing(['M-2 0H2V15L11 21H-11L-2 15z', '#c98a4a'], ['M-9-20H9L18 2H-18z', '#ffe27a']),
};

export const ROOM_SIGNS: Record<Place, (pen: Pen) => void> = {
  kitchen: thing(
    ['M-15-2Q-12-16 0-12Q12-16 15-2z', '#c98a4a'],
    ['M-17-3H17L23 15H-23z', '#f5484f'],
  ),
  bath: thing(
    [ring(-8, -8, 7) + ring(5, -11, 8), '#ffffff'],
    ['M-23-4H23Q22 16 12 16L14 21H9L7 16H-7L-9 21H-14L-12 16Q-22 16-23-4z', '#58c0ff'],
  ),
  garden: GEAR.ball,
  wardrobe: (pen) => placed(pen, { y: -3 }, () => OUTFIT_ART.bow(pen)),
  bed: thing(['M4-20A20 20 0 1 0 19 8A16 16 0 0 1 4-20z', '#ffd84d']),
};

export const NAMES: Record<Food | Outfit | Place | keyof typeof GEAR, string> = {
  biscuit: t('Biscuit'),
  berry: t('Berries'),
  pepper: t('Hot pepper'),
  corn: t('Corn'),
  cupcake: t('Cupcake'),
  bow: t('Bow'),
  cap: t('Cap'),
  scarf: t('Scarf'),
  glasses: t('Glasses'),
  flower: t('Daisy'),
  party: t('Party hat'),
  chef: t('Chef’s hat'),
  wizard: t('Wizard hat'),
  crown: t('Crown'),
  kitchen: t('Kitchen'),
  bath: t('Bathroom'),
  garden: t('Garden'),
  wardrobe: t('Wardrobe'),
  bed: t('Bedroom'),
  sponge: t('Sponge'),
  shower: t('Shower'),
  ball: t('Ball'),
  balloon: t('Balloon'),
  lamp: t('Lamp'),
};
