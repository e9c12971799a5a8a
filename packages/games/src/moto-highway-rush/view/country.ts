/** The three countries that the highway runs through, and what stands beside it. */
import { at, createRng, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  glow,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { drawLimb, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { legAt } from '../highway';
import { t } from '../messages';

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
] as const;
export const SKYLINE = rect(0, -110, 720, 200);
export const PROP_AREA = rect(-130, -330, 260, 340);

export const countryAt = (z: number): number => legAt(z) % COUNTRIES.length;

export function drawSky(pen: Pen, area: Rect, country: number, horizon: number): void {
  const sun = xy(area.width * 0.68, horizon - 80);
  box(pen, area, 0, linear(pen, area, xy(area.x, horizon), at(COUNTRIES, country).sky));
  if (country === 2)
    sprinkle({ ...area, height: horizon }, 60, (spot, roll) =>
      disc(pen, spot, 0.4 + roll, '#ffffffb0'),
    );
  glow(pen, sun, 140, '#fff3c4', country === 2 ? 0.25 : 0.8);
  disc(pen, sun, country === 1 ? 46 : 22, '#fff8dc');
  for (const share of country === 0 ? [0.14, 0.46, 0.9] : [])
    drawCloud(pen, {
      x: area.width * share,
      y: horizon * (0.3 + 0.3 * share),
      scale: 1.1 - 0.5 * share,
    });
}

export function drawSkyline(pen: Pen, country: number): void {
  const { far } = at(COUNTRIES, country);
  if (country < 2) {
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

/** For the left of the road, at 40 units to the metre. */
export function drawProp(pen: Pen, country: number): void {
  shadow(pen, xy(10, 0), 60, 8, 0.3);
  if (country === 0) {
    shape(pen, 'M-14 0Q-12-140 16-240H28Q8-140 12 0z', lit(pen, '#c98f58', 120, 2, xy(0, -120)));
    placed(pen, { x: 22, y: -240 }, () =>
      mirrored(pen, () => {
        for (const angle of [0.45, -0.15, -0.8])
          placed(pen, { angle }, () =>
            shape(
              pen,
              'M0 0Q48-52 100 10Q72-6 62 2Q46-12 36 0Q20-8 0 0z',
              outlined(lighten('#23a04f', -angle / 5 + 0.1), 2),
            ),
          );
      }),
    );
  } else if (country === 1) {
    for (const stem of [
      [xy(0, -70), xy(-42, -76), xy(-44, -130)],
      [xy(0, -100), xy(40, -106), xy(42, -156)],
      [xy(0, -12), xy(0, -190)],
    ])
      drawLimb(pen, stem, '#3f9c5a', 26);
    line(pen, [xy(-5, -12), xy(-5, -190)], '#7fd18a', 4);
  } else {
    drawLimb(pen, [ORIGIN, xy(0, -250), xy(66, -272)], '#6b6fa8', 8);
    glow(pen, xy(68, -264), 60, '#ff8ae2', 0.9);
    oval(pen, xy(68, -264), 20, 7, '#ffffff');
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
