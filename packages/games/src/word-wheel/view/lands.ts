/** The five landscapes: a sky, a sun or moon, ridges that fade with distance, and trees. */
import { lerp, range, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  disc,
  downward,
  fade,
  glow,
  type Pen,
  placed,
  polygon,
  type Rect,
  scatter,
  shape,
  xy,
} from '@playloft/engine/stage';

export interface Land {
  sky: [string, string];
  ridge: string;
  /** For the tiles and the line on the wheel. */
  accent: string;
  /** From rolling at 0 to sharp at 1. */
  jaggedness: number;
  tree: string;
}

const PINE = 'M0-34L8-18H4L12-4H2V2H-2V-4H-12L-4-18H-8z';
const OAK = 'M-1.5 2V-9A9 9 0 0 1-8-23A9 9 0 0 1 8-23A9 9 0 0 1 1.5-9V2z';
const CACTUS =
  'M-3 2V-10Q-11-10-11-20a2.5 2.5 0 0 1 5 0Q-6-15-3-15V-28a3 3 0 0 1 6 0V-19Q6-19 6-23a2.5 2.5 0 0 1 5 0Q11-14 3-14V2z';

export const LANDSCAPES: Land[] = [
  { sky: ['#8a6be0', '#ffc48a'], ridge: '#7a2f78', accent: '#e0407b', jaggedness: 0, tree: OAK },
  { sky: ['#3aa0e8', '#d6f7e8'], ridge: '#11604f', accent: '#12915f', jaggedness: 0.5, tree: PINE },
  {
    sky: ['#f0743a', '#ffe2a0'],
    ridge: '#8a2a1c',
    accent: '#d1481c',
    jaggedness: 0.3,
    tree: CACTUS,
  },
  { sky: ['#4a7fd9', '#e6f6ff'], ridge: '#2c4d94', accent: '#2563eb', jaggedness: 1, tree: PINE },
  { sky: ['#120d3d', '#6a4bc4'], ridge: '#150f3a', accent: '#8347d6', jaggedness: 0.7, tree: PINE },
];

export function drawLand(pen: Pen, area: Rect, { sky, ridge, jaggedness, tree }: Land): void {
  const { x, y, width, height } = area;
  const sun = xy(x + width * 0.88, y + height * 0.47);
  box(pen, area, 0, downward(pen, area, [sky[0], [0.6, sky[1]]]));
  for (const [index, spot] of scatter({ ...area, height: height * 0.4 }, 40).entries())
    disc(pen, spot, 0.5 + (index % 3) * 0.4, fade('#ffffff', 0.45));
  glow(pen, sun, height * 0.35, '#fff3c4', 0.8);
  disc(pen, sun, height * 0.06, '#fffbe6');
  for (const layer of range(4)) {
    const color = blend(sky[1], ridge, 0.3 + layer * 0.23);
    const crestAt = (across: number): Vec => {
      const wave =
        Math.sin((across / height) * (9 - layer * 1.6) + layer * 2.1) +
        0.4 * Math.sin((across / height) * 21 + layer);
      return xy(
        x + across,
        y +
          height * (0.52 + layer * 0.115 + 0.04 * lerp(wave, 2 * Math.abs(wave) - 1.5, jaggedness)),
      );
    };
    const crest = range(Math.ceil(width / 6) + 1).map((step) => crestAt(step * 6));
    polygon(pen, [...crest, xy(x + width, y + height), xy(x, y + height)], color);
    for (const index of range(layer < 2 ? 0 : 12)) {
      placed(
        pen,
        {
          ...crestAt(width * ((index * 0.618 + layer * 0.3) % 1)),
          scale: (height / 1100) * (layer + (index % 2) * 0.6),
        },
        () => shape(pen, tree, color),
      );
    }
  }
}
