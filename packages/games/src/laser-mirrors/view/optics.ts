/** A square is 50 units across, round the origin. */
import { at, PI, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawStars, drawSun, drawWash } from '../../kits/sports/view/horizons';
import { t } from '../messages';
import type { Fitting, Light } from '../state';

export const SQUARE = 50;

export const LIGHTS = [
  { color: '#000000', name: t('dark') },
  { color: '#ff4a5a', name: t('red') },
  { color: '#4af07a', name: t('green') },
  { color: '#ffe84a', name: t('yellow') },
  { color: '#4a8aff', name: t('blue') },
  { color: '#ff6af0', name: t('magenta') },
  { color: '#5af0ff', name: t('cyan') },
  { color: '#ffffff', name: t('white') },
];
const PIPS = ['M0-3.5L3.5 3H-3.5z', 'M-3-3H3V3H-3z', 'M0-3.2a3.2 3.2 0 1 0 .1 0z'];
const WINGS: Record<string, string> = { luna: '#b8f5c8', rosy: '#ffb0d8', tiger: '#ffb04a' };

function drawPips(pen: Pen, light: Light, y: number): void {
  const primaries = range(3).filter((bit) => light & (1 << bit));
  box(pen, rectAround(xy(0, y), 9 * primaries.length + 4, 11), 5, '#0c0a28d0');
  primaries.forEach((bit, place) =>
    placed(pen, { x: 9 * (place - (primaries.length - 1) / 2), y }, () =>
      shape(pen, at(PIPS, bit), at(LIGHTS, 1 << bit).color),
    ),
  );
}

/** `openness` runs from 0 to 1. */
export function drawBloom(pen: Pen, light: Light, openness: number): void {
  const { color } = at(LIGHTS, light);
  if (openness > 0.1) glow(pen, ORIGIN, 38 * openness, color, 0.6);
  for (const side of [-1, 1])
    placed(pen, { y: 8, angle: 1.1 * side }, () =>
      shape(pen, 'M0 0q-8-10 0-21q8 11 0 21z', outlined('#2f9e68', 1)),
    );
  for (const petal of [-2.5, 2.5, -1.5, 1.5, -0.5, 0.5])
    placed(pen, { y: 9 * (1 - openness), angle: petal * (0.14 + 0.9 * openness) }, () =>
      shape(pen, 'M0 0q-12-13 0-23q12 10 0 23z', outlined(lighten(color, 0.3 * openness), 1.1)),
    );
  if (openness > 0.5) disc(pen, ORIGIN, 5.5, outlined('#fff8d0', 1));
  drawPips(pen, light, 18);
}

export function drawFitting(pen: Pen, fitting: Fitting): void {
  if (fitting.kind === 'rock')
    return shape(pen, 'M-19 14l3-18 12-11 15 3 9 14-2 13z', lit(pen, '#6f6a98', 20, 1.5));
  if ('slant' in fitting) {
    disc(pen, ORIGIN, 12, outlined(fitting.kind === 'mirror' ? '#e0a83a' : '#5f5a88', 1.3));
    const glass =
      fitting.kind === 'mirror'
        ? lit(pen, '#f2f6ff', 8, 1.6)
        : { fill: '#9be8ff70', stroke: '#d6f8ff', width: 1.6, dash: [5, 4] };
    return placed(pen, { angle: fitting.slant === '/' ? -PI / 4 : PI / 4 }, () =>
      box(pen, rectAround(ORIGIN, 48, 9), 4, glass),
    );
  }
  const { color } = at(LIGHTS, fitting.light);
  if (fitting.kind === 'lamp')
    placed(pen, { angle: (fitting.way * PI) / 2 }, () => {
      shape(pen, 'M-20-11H4L17-16V16L4 11H-20z', lit(pen, '#d9a04a', 20, 1.5));
      oval(pen, xy(17, 0), 5, 15, outlined(color, 1.3));
    });
  else box(pen, rectAround(ORIGIN, 34), 6, { fill: fade(color, 0.6), stroke: '#e0c070', width: 3 });
  drawPips(pen, fitting.light, 0);
}

export function drawMoth(pen: Pen, look: string, flap: number): void {
  const wing = WINGS[look] ?? '#b8f5c8';
  mirrored(pen, () => {
    placed(pen, { scale: xy(1 - 0.3 * flap, 1) }, () => {
      shape(pen, 'M3 2Q30 4 26 22q-2 12 2 18Q6 32 3 2z', outlined(darken(wing, 0.08), 1.3));
      shape(pen, 'M3-6Q26-34 46-22Q44 8 3 6z', lit(pen, wing, 30, 1.3, xy(24, -8)));
      disc(pen, xy(28, -11), 4.5, outlined('#ffe98a', 1.2));
    });
    shape(pen, 'M3-22q4-12 14-13', { stroke: '#ffe9b0', width: 3 });
  });
  oval(pen, xy(0, 6), 7.5, 17, outlined('#fff8ea', 1.3));
  disc(pen, xy(0, -14), 11, outlined('#fff8ea', 1.3));
  mirrored(pen, () => drawEye(pen, xy(4.8, -14), 3.6, xy(0, 0.6)));
}

export function drawLookPortrait(pen: Pen, value: string): void {
  drawMoth(pen, value, 0);
}

export function drawNightGarden(pen: Pen, area: Rect, horizon: number): void {
  drawWash(pen, area, ['#141250', '#3a2a88']);
  drawStars(pen, { ...area, height: horizon });
  drawSun(pen, xy(area.x + 62, area.y + 52), 20, '#fff8dc');
  for (let x = area.x; x < area.x + area.width + 40; x += 38)
    drawTree(
      pen,
      { x, y: horizon + 16, scale: 0.7 + 0.2 * Math.sin(x) },
      '#24407f',
      x % 3 < 1 ? 'fir' : 'round',
    );
  const lawn = { ...area, y: horizon };
  box(pen, lawn, 0, downward(pen, lawn, ['#1c3f6b', '#0e1c40']));
  sprinkle(lawn, 40, (spot, roll) => glow(pen, spot, 3 + 5 * roll, '#d6ff8a', 0.8));
}
