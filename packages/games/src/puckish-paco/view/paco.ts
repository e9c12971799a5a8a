/** Paco the penguin. His head is drawn round the origin, 48 units wide, like his rivals'. */
import { disc, fade, linear, oval, type Pen, placed, shape, sphere } from '@playloft/engine/stage';
import type { Mood } from '../../kits/rivals/view/portrait';

const INK = '#141c3d';
const FEATHERS = ['#46598f', '#1f2a55'];
const EDGE = { stroke: INK, width: 1.4 };
const HEAD = 'M0-19C14-19 22-9 22 3S13 20 0 20-22 15-22 3-14-19 0-19z';
const MASK = 'M0-4C3-13 18-12 18 3 18 14 9 18.5 0 18.5S-18 14-18 3C-18-12-3-13 0-4z';
const HAT = 'M-18-12C-16-29 16-29 18-12Q0-18-18-12z';
const BRIM = 'M-19-11Q0-18.5 19-11';
const BODY = 'M-17 12C-30 26-29 56-14 60H14C29 56 30 26 17 12z';
const FLIPPER = 'M0-5Q18-9 30 2 16 11 0 6z';

function feathers(pen: Pen): CanvasGradient {
  return linear(pen, { x: -16, y: -16 }, { x: 14, y: 22 }, FEATHERS);
}

export function drawPacoHead(pen: Pen, mood: Mood): void {
  shape(pen, HEAD, { ...EDGE, fill: feathers(pen) });
  shape(pen, MASK, '#fdfdff');
  for (const side of [-1, 1]) {
    oval(pen, { x: 13 * side, y: 7.5 }, 3.2, 2, fade('#ff6f91', 0.5));
    oval(pen, { x: 8 * side, y: 0 }, 3.1, 3.9, INK);
    disc(pen, { x: 8 * side - 1, y: -1.4 }, 1.2, '#ffffff');
    if (mood === 'sad')
      placed(pen, { scale: { x: side, y: 1 } }, () => shape(pen, 'M5-7l7 3', EDGE));
  }
  if (mood === 'happy')
    shape(pen, 'M-5 7Q0 20 5 7z', { fill: '#e0456f', stroke: '#e07b12', width: 1.6 });
  shape(pen, 'M-6 6Q0 1 6 6 3 11 0 11T-6 6z', { fill: '#ffa928', stroke: '#c9680c', width: 0.8 });
  shape(pen, HAT, { ...EDGE, fill: '#ff4d5e' });
  shape(pen, BRIM, { stroke: INK, width: 6.6 });
  shape(pen, BRIM, { stroke: '#ffffff', width: 4.4 });
  sphere(pen, { x: 1, y: -27 }, 4.6, '#ffd23f');
}

/** All of him, with one flipper thrown up and the other reaching down to the right. */
export function drawPaco(pen: Pen): void {
  const flipper = (): void => shape(pen, FLIPPER, { ...EDGE, fill: feathers(pen) });
  for (const x of [-12, 12]) oval(pen, { x, y: 60 }, 10, 4.5, { ...EDGE, fill: '#ffa928' });
  placed(pen, { x: -19, y: 27, angle: -2.5 }, flipper);
  shape(pen, BODY, { ...EDGE, fill: feathers(pen) });
  oval(pen, { x: 0, y: 40 }, 17, 18, '#f1f7ff');
  placed(pen, { x: 19, y: 27, angle: 0.5 }, flipper);
  shape(pen, 'M-14 19Q-27 26-38 38l8 5Q-20 30-9 24z', { ...EDGE, fill: '#e0364a' });
  shape(pen, 'M-20 13Q0 22 20 13v7Q0 30-20 20z', { ...EDGE, fill: '#ff4d5e' });
  drawPacoHead(pen, 'happy');
}
