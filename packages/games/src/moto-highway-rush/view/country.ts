/** The countries that the highway runs through, and what stands beside it. */
import { at, createRng, range } from '@playloft/engine/rules';
import {
  box,
  clipped,
  disc,
  glow,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawCloud, drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { drawLimb, mirrored } from '../../kits/arcade/view/toon';
import { drawPeaks } from '../../kits/sports/view/horizons';
import { routeOf, ROUTES } from '../garage';
import { legAt } from '../highway';
import { t } from '../messages';
import type { State } from '../rules';
import { drawProp } from './props';

export const COUNTRIES = [
  {
    name: t('Palm Coast'),
    sky: ['#1f9cf0', '#c9f2ff'],
    far: '#5fb8c9',
    verge: '#62c95a',
    road: '#6b6f8a',
    kerb: '#f5493f',
  },
  {
    name: t('Red Desert'),
    sky: ['#b8329a', '#ffc46b'],
    far: '#b8485a',
    verge: '#eba05a',
    road: '#735a72',
    kerb: '#8a2a4a',
  },
  {
    name: t('Neon City'),
    sky: ['#0d0a33', '#7a2a9c'],
    far: '#241a5c',
    verge: '#2b2260',
    road: '#3a3a5e',
    kerb: '#3de0ff',
  },
  {
    name: t('Snow Peaks'),
    sky: ['#4a6fe0', '#e6f1ff'],
    far: '#a9bdea',
    verge: '#f0f6ff',
    road: '#66708f',
    kerb: '#2f8df5',
  },
  {
    name: t('Blossom Valley'),
    sky: ['#58c4f6', '#ffe3ee'],
    far: '#b79ad6',
    verge: '#9ad86b',
    road: '#7a7390',
    kerb: '#ff6fae',
  },
  {
    name: t('Amber Woods'),
    sky: ['#2a6f9c', '#ffd58a'],
    far: '#c27a4a',
    verge: '#c9a83d',
    road: '#66607a',
    kerb: '#d9542b',
  },
] as const;
export const SKYLINE = rect(0, -110, 720, 200);
export const countryAt = ({ route }: State, z: number): number =>
  (legAt(z) + routeOf(route).firstCountry) % COUNTRIES.length;

export function drawSky(pen: Pen, area: Rect, country: number, horizon: number): void {
  const sun = xy(area.width * 0.68, horizon - 80);
  box(pen, area, 0, linear(pen, area, xy(area.x, horizon), at(COUNTRIES, country).sky));
  if (country === 2)
    sprinkle({ ...area, height: horizon }, 60, (spot, roll) =>
      disc(pen, spot, 0.4 + roll, '#ffffffb0'),
    );
  glow(pen, sun, 140, '#fff3c4', country === 2 ? 0.25 : 0.8);
  disc(pen, sun, country === 1 ? 46 : 22, '#fff8dc');
  for (const share of country === 0 || country > 2 ? [0.14, 0.46, 0.9] : [])
    drawCloud(pen, {
      x: area.width * share,
      y: horizon * (0.3 + 0.3 * share),
      scale: 1.1 - 0.5 * share,
    });
}

export function drawSkyline(pen: Pen, country: number): void {
  const { far } = at(COUNTRIES, country);
  if (country === 3) {
    drawPeaks(pen, rect(0, -108, SKYLINE.width, 110), far, '#ffffff');
    return drawHills(pen, rect(0, -20, SKYLINE.width, 110), lighten(far, 0.3), 18);
  }
  if (country !== 2) {
    drawHills(pen, rect(0, -74, SKYLINE.width, 164), lighten(far, 0.25), 60, 3);
    return drawHills(pen, rect(0, -30, SKYLINE.width, 120), far, 28);
  }
  const rng = createRng(3);
  for (let x = 0; x < SKYLINE.width; x += 36) {
    const tower = rect(x, -rng.range(35, 108), 36.5, 200);
    box(pen, tower, 2, lighten(far, rng.range(0, 0.08)));
    for (const pane of range(24))
      if (rng.chance(0.4))
        box(
          pen,
          rect(x + 6 + 9 * (pane % 3), tower.y + 7 + 11 * Math.floor(pane / 3), 5, 5),
          1,
          rng.pick(['#ffd97a', '#5ee7ff']),
        );
  }
}

/** In metres, across the whole road. */
export function drawGantry(pen: Pen): void {
  mirrored(pen, () => drawLimb(pen, [xy(7, 0), xy(7, -7)], '#cfd6e6', 0.4));
  for (const check of range(28))
    box(
      pen,
      rect(-7 + (check % 14), -7.6 + Math.floor(check / 14), 1, 1),
      0,
      (check + Math.floor(check / 14)) % 2 ? '#ffffff' : '#251a3f',
    );
}

export const drawRouteCard = cardsOf(ROUTES, (pen, route) => {
  const { firstCountry } = routeOf(route);
  const { sky, verge, road } = at(COUNTRIES, firstCountry);
  clipped(pen, rectAround(ORIGIN, 92), 14, () => {
    box(pen, rectAround(ORIGIN, 92), 0, linear(pen, xy(0, -46), xy(0, 6), sky));
    box(pen, rect(-46, 6, 92, 40), 0, verge);
    shape(pen, 'M8 6H14L46 46H-22z', road);
    placed(pen, { x: -26, y: 28, scale: 0.22 }, () => drawProp(pen, firstCountry));
  });
});
