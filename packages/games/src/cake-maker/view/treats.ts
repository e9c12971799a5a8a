/** What goes in a cake and on it. Each fills a square of about 44. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  disc,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawLimb, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Cake, INGREDIENTS, Topping } from '../rules';

const SWEETS = ['#ff5f8a', '#58c0ff', '#ffd83f', '#6fdc7a', '#b47cf5'];
const sweet = (variety: number): string => at(SWEETS, variety % SWEETS.length);

export const SPONGES: Record<Cake['flavour'], string> = {
  vanilla: '#f7cf80',
  chocolate: '#96583a',
  berry: '#f58aa0',
};

export const TREATS: Record<Topping, (pen: Pen, variety: number) => void> = {
  strawberry(pen) {
    shape(pen, 'M0-20C14-16 24 16 0 16S-14-16 0-20z', lit(pen, '#f5384f', 22, 2));
    for (const seed of [xy(0, -9), xy(-6, 0), xy(6, 0), xy(0, 6)])
      oval(pen, seed, 1.2, 2, '#ffe9a0');
    shape(pen, 'M-15 13L-6 11L0 15L6 11L15 13L7 20H-7z', outlined('#45b860', 1.6));
  },
  candle(pen, variety) {
    box(pen, rect(-5, -30, 10, 42), 3, outlined(sweet(variety), 1.8));
    shape(pen, 'M-4-18l8-5M-4-6l8-5M-4 6l8-5', { stroke: '#ffffff', width: 3 });
    line(pen, [xy(0, -30), xy(0, -35)], INK, 1.8);
  },
  cream: (pen) =>
    shape(
      pen,
      'M2-17Q3-9 10-6Q15-3 13 1C24 8 14 15 0 15S-24 8-13 1Q-14-6-6-8Q1-11 2-17zM-13 1Q0 7 13 1',
      { fill: '#fffaf4', stroke: '#c9a8a0', width: 1.8 },
    ),
  sprinkles(pen, variety) {
    for (const bit of range(6))
      placed(
        pen,
        { ...vec.fromAngle(variety + 2.4 * bit, 5 + 3 * bit), angle: bit + variety },
        () => line(pen, [xy(-3, 0), xy(3, 0)], sweet(bit), 4),
      );
  },
  cherry(pen) {
    shape(pen, 'M0-4Q1-18 11-22', { stroke: '#3a8a48', width: 2.6 });
    sphere(pen, xy(0, 5), 13, '#d81c48');
  },
  star: (pen) => star(pen, ORIGIN, 19, lit(pen, '#ffd23c', 20, 1.8)),
  heart: (pen) =>
    shape(pen, 'M0 17C-30-2-14-26 0-10C14-26 30-2 0 17z', lit(pen, '#ff4f8a', 20, 1.8)),
  flower(pen, variety) {
    for (const petal of range(5))
      disc(
        pen,
        vec.fromAngle((petal * TAU) / 5 - 1.57, 11),
        8,
        outlined(lighten(sweet(variety), 0.4), 1.4),
      );
    disc(pen, ORIGIN, 6.5, outlined('#ffd83f', 1.4));
  },
  button(pen) {
    disc(pen, ORIGIN, 14, lit(pen, '#7a4630', 16, 1.8));
    arc(pen, ORIGIN, 8, [3.3, 4.6], { stroke: '#c08a68', width: 2.4 });
  },
  lolly(pen, variety) {
    drawLimb(pen, [xy(0, 18), xy(0, -10)], '#ffffff', 3.4);
    disc(pen, xy(0, -16), 15, outlined(sweet(variety), 1.8));
    shape(pen, 'M0-16a3 3 0 0 1 5 2a6 6 0 0 1-12-2a9.5 9.5 0 0 1 18-2', {
      stroke: '#ffffff',
      width: 2.8,
    });
  },
};

export const LARDER: Record<(typeof INGREDIENTS)[number] | Cake['flavour'], (pen: Pen) => void> = {
  flour(pen) {
    oval(pen, xy(0, -14), 13, 8, outlined('#ffffff', 1.4));
    shape(pen, 'M-16-13H16L13-6Q22 22 12 21H-12Q-22 22-13-6z', lit(pen, '#e8c48a', 26, 1.6));
    shape(pen, 'M0 16V-2M0 10l-5-5M0 10l5-5M0 4l-5-5M0 4l5-5', { stroke: '#a8702a', width: 2 });
  },
  egg: (pen) => shape(pen, 'M0-21C14-21 26 20 0 20S-14-21 0-21z', lit(pen, '#ffe2c0', 24, 1.6)),
  milk(pen) {
    shape(pen, 'M-6-19H6V-12L13-3V21H-13V-3L-6-12z', outlined('#ffffff', 1.6));
    box(pen, rect(-13, 2, 26, 11), 0, outlined('#58b4f0', 1.4));
    box(pen, rect(-8, -23, 16, 6), 2, outlined('#58b4f0', 1.4));
  },
  vanilla: (pen) => TREATS.flower(pen, 2),
  chocolate: (pen) =>
    placed(pen, { angle: 0.3 }, () =>
      shape(pen, 'M-13-19H13V19H-13zM0-19V19M-13-6H13M-13 6H13', lit(pen, '#8a4e32', 24, 1.8)),
    ),
  berry: (pen) => TREATS.strawberry(pen, 0),
};

export const NAMES: Record<Topping | keyof typeof LARDER, string> = {
  strawberry: t('Strawberry'),
  candle: t('Candle'),
  cream: t('Cream'),
  sprinkles: t('Sprinkles'),
  cherry: t('Cherry'),
  star: t('Star'),
  heart: t('Heart'),
  flower: t('Sugar flower'),
  button: t('Chocolate button'),
  lolly: t('Lollipop'),
  flour: t('Flour'),
  egg: t('Egg'),
  milk: t('Milk'),
  vanilla: t('Vanilla'),
  chocolate: t('Chocolate'),
  berry: t('Berries'),
};
