/** A square is 50 units across, round the origin. */
import { at, PI, range } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  fade,
  glow,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rectAround,
  shadow,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { t } from '../messages';
import type { Fitting, Light, Slant } from '../state';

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
const BRASS = '#e8b048';
const ROCKS = [
  'M-20 15l2-17 12-12 16 3 10 13-2 13z',
  'M-19 15l-1-12 9-15 13-4 13 11 5 20z',
  'M-21 15l5-21 14-6 8 7 10 2 5 18z',
];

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
  oval(pen, xy(0, 14), 19, 8, outlined('#3a2c48', 1));
  glow(pen, ORIGIN, 24 + 18 * openness, color, 0.25 + 0.4 * openness);
  mirrored(pen, () =>
    placed(pen, { y: 12, angle: 1.2 }, () =>
      shape(pen, 'M0 0q-9-11 0-23q9 12 0 23z', outlined('#2f9e68', 1)),
    ),
  );
  const petals = lit(pen, lighten(color, 0.25 * openness), 20, 1.1, xy(0, -12));
  for (const petal of [-2.5, 2.5, -1.5, 1.5, -0.5, 0.5])
    placed(
      pen,
      {
        y: 10 - 13 * openness,
        angle: petal * (0.15 + 0.9 * openness),
        scale: 1.25 - 0.3 * openness,
      },
      () => shape(pen, 'M0 0q-14-13 0-24q14 11 0 24z', petals),
    );
  if (openness > 0.5) sphere(pen, xy(0, -3), 6, '#fff3a8');
  drawPips(pen, light, 19);
}

export function drawRock(pen: Pen, kind: number): void {
  shadow(pen, xy(3, 15), 25, 7, 0.5);
  shape(pen, at(ROCKS, kind % ROCKS.length), lit(pen, '#7a78a8', 20, 1.5));
  shape(pen, 'M-2-6l4 8-3 6M2 2l9 2', { stroke: '#3a365870', width: 1.2 });
  shape(pen, 'M-21 16q1-11 9-9q6-2 8 4q5 0 5 5z', outlined('#3f9a70', 0.8));
}

export function angleOf(slant: Slant): number {
  return slant === '/' ? -PI / 4 : PI / 4;
}

/** A looking-glass in a brass frame, on a turntable. */
export function drawMirror(pen: Pen, angle: number): void {
  shadow(pen, xy(2, 4), 21, 19, 0.5);
  disc(pen, ORIGIN, 14, lit(pen, '#5a5488', 14, 1.3));
  placed(pen, { angle }, () => {
    box(pen, rectAround(ORIGIN, 50, 14), 4, outlined(BRASS, 1.3));
    box(
      pen,
      rectAround(ORIGIN, 43, 9),
      2,
      linear(pen, xy(-21, 0), xy(21, 0), ['#5fa0f0', '#e8f8ff', '#6fc0ff']),
    );
    shape(pen, 'M-13 3l4-6M-8 3l4-6M9 3l4-6', { stroke: '#ffffff', width: 1.5 });
  });
}

/** A cube of crystal, with its half-silvered face across it. */
function drawSplitter(pen: Pen, slant: Slant): void {
  box(pen, rectAround(ORIGIN, 34), 5, {
    fill: linear(pen, xy(-17, -17), xy(17, 17), ['#e8fcffb0', '#6fc8f060']),
    stroke: '#d6f8ff',
    width: 1.8,
  });
  placed(pen, { angle: angleOf(slant) }, () =>
    shape(pen, 'M-22 0H22', { stroke: '#ffffff', width: 3.5, dash: [4, 6] }),
  );
}

/** It shines to the right. */
function drawLantern(pen: Pen, color: string): void {
  glow(pen, xy(14, 0), 26, color, 0.7);
  disc(pen, xy(-19, 0), 5, { stroke: BRASS, width: 2.2 });
  shape(pen, 'M2-10L18-14V14L2 10z', lit(pen, darken(BRASS, 0.15), 16, 1.4));
  disc(pen, xy(-3, 0), 16, lit(pen, BRASS, 16, 1.5));
  disc(pen, xy(-3, 0), 11.5, outlined(color, 1.2));
  oval(pen, xy(18, 0), 4.5, 14, outlined(lighten(color, 0.5), 1.3));
}

function drawPane(pen: Pen, color: string): void {
  star(
    pen,
    ORIGIN,
    22,
    { fill: fade(color, 0.65), stroke: BRASS, width: 3 },
    { points: 8, waist: 0.86 },
  );
  shape(pen, 'M0-19V19M-19 0H19M-13-13L13 13M13-13L-13 13', { stroke: '#1a1440a0', width: 1.2 });
}

export function drawFitting(pen: Pen, fitting: Fitting): void {
  if (fitting.kind === 'rock') return drawRock(pen, 0);
  if ('slant' in fitting)
    return fitting.kind === 'mirror'
      ? drawMirror(pen, angleOf(fitting.slant))
      : drawSplitter(pen, fitting.slant);
  const { color } = at(LIGHTS, fitting.light);
  if (fitting.kind === 'lamp')
    placed(pen, { angle: (fitting.way * PI) / 2 }, () => drawLantern(pen, color));
  else drawPane(pen, color);
  drawPips(pen, fitting.light, 0);
}
