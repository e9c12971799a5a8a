/** The planets of the voyage. Each is drawn round the origin, with a radius of 40. */
import {
  clipped,
  darken,
  disc,
  fade,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  rectAround,
  shape,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { INK } from '../../kits/arcade/view/toon';
import type { Planet } from '../waves';

export type Mood = 'calm' | 'glad' | 'hurt';

interface Look {
  ground: string;
  /** Its markings, as outlines and their colours. */
  marks: readonly (readonly [outline: string, color: string])[];
  space: string;
  nebulas: readonly [string, string];
  /** What tumbles in its orbits. */
  debris: string;
}

const CRATERS =
  'M-21-25a6 6 0 1 0 0-.1zM17-19a5 5 0 1 0 0-.1zM7 29a5 5 0 1 0 0-.1zM-31 17a4 4 0 1 0 0-.1z';
const ISLES =
  'M-40-22Q-20-44-2-34Q4-24-8-20Q-14-12-24-16Q-32-6-40-10zM6 40Q2 26 16 24Q24 14 40 18V40zM22-30Q36-26 36-12Q22-12 22-30z';
const SURF = 'M-34 22q8-8 14-2q10-3 10 5zM4-16q6-8 12-3q8-1 7 4z';
const BANDS = 'M-40-30Q0-20 40-34V-24Q0-10-40-21zM-40 18Q0 30 40 14V23Q0 38-40 26z';
const CAPS =
  'M-40-40H40V-18L30-12L22-22L12-15L2-24L-8-15L-18-23L-28-12L-40-18zM-40 40V30L-14 27L-4 33L10 26L40 30V40z';
const CRUST =
  'M-40-40H-4L-10-27L-24-22L-28-12L-40-9zM1-40H40V-12L27-15L20-24L-4-25zM-40 17L-24 20L-12 29L-14 40H-40zM-7 40L-6 29L14 26L26 18L40 20V40z';

export const LOOKS: Record<Planet, Look> = {
  pebble: {
    ground: '#ffe2b8',
    marks: [[CRATERS, '#c9785a55']],
    space: '#0c0f38',
    nebulas: ['#5a2bb8', '#0f6fa8'],
    debris: '#454a8f',
  },
  marina: {
    ground: '#5cc8f5',
    marks: [
      [ISLES, '#4fc46f'],
      [SURF, '#ffffffc0'],
    ],
    space: '#03203a',
    nebulas: ['#0a8a94', '#1550c4'],
    debris: '#1f7590',
  },
  dune: {
    ground: '#f7c46c',
    marks: [[BANDS, '#d9803f']],
    space: '#2b1420',
    nebulas: ['#a85a1f', '#80305a'],
    debris: '#70452f',
  },
  frost: {
    ground: '#a9dcf5',
    marks: [[CAPS, '#ffffff']],
    space: '#101c3d',
    nebulas: ['#4f7fb8', '#3fa391'],
    debris: '#6f93c4',
  },
  cinder: {
    ground: '#ff8a3d',
    marks: [[CRUST, '#5a2a35']],
    space: '#1f060f',
    nebulas: ['#a81f2b', '#a8480f'],
    debris: '#5f2630',
  },
  prism: {
    ground: '#e6b8ff',
    marks: [
      ['M-40-40H10L-12-14L-40-4zM40 6L12 22L4 40H40z', '#ff9ad9'],
      ['M10-40H40V-8L-12-14zM-40 14L12 22L4 40H-40z', '#9ae6ff'],
    ],
    space: '#1c0838',
    nebulas: ['#a8268f', '#4a35d1'],
    debris: '#7a3fb0',
  },
};

export function drawGlobe(pen: Pen, planet: Planet): void {
  const { ground, marks } = LOOKS[planet];
  const shade = darken(ground, 0.7);
  disc(pen, ORIGIN, 41.5, fade(lighten(ground, 0.5), 0.5));
  disc(pen, ORIGIN, 40, ground);
  clipped(pen, rectAround(ORIGIN, 80), 40, () => {
    for (const [outline, color] of marks) shape(pen, outline, color);
  });
  const light = radial(pen, xy(-12, -14), 60, [
    '#ffffff70',
    [0.5, '#ffffff00'],
    [0.6, fade(shade, 0)],
    fade(shade, 0.55),
  ]);
  disc(pen, ORIGIN, 40, light);
}

export function drawFace(pen: Pen, mood: Mood): void {
  const pencil = { stroke: INK, width: 2.4 };
  for (const side of [-1, 1]) {
    placed(pen, { x: side * 13, y: -2, scale: { x: side, y: 1 } }, () => {
      oval(pen, { x: 8, y: 11 }, 6, 3.6, fade('#ff6f91', 0.5));
      if (mood !== 'calm')
        return shape(pen, mood === 'glad' ? 'M-5 2Q0-6 5 2' : 'M5-5L-4 0 5 5', pencil);
      oval(pen, ORIGIN, 4.6, 6, INK);
      disc(pen, { x: -1.4 * side, y: -2.2 }, 1.8, '#ffffff');
    });
  }
  if (mood === 'glad') shape(pen, 'M-7 9Q0 23 7 9z', { ...pencil, fill: '#e0456f' });
  else shape(pen, mood === 'calm' ? 'M-5 11Q0 16 5 11' : 'M-6 16Q0 9 6 16', pencil);
}

export const drawStartCard = cardsOf(LOOKS, (pen, planet) => {
  drawGlobe(pen, planet);
  drawFace(pen, 'calm');
});
