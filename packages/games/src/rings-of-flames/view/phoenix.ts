/** The phoenix. Its body keeps a radius of 15, while wings, crest and tail grow with its form. */
import { range } from '@playloft/engine/rules';
import {
  blend,
  disc,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  shape,
  xy,
} from '@playloft/engine/stage';
import { FLAME, PALETTE } from './palette';

const WING = 'M0 0C-4-14-16-22-30-20Q-27-15-23-14Q-28-11-27-7Q-22-7-19-8Q-21-3-18 1C-10 4-3 4 0 0z';
const STREAMER = 'M0 0C-14-7-24 5-38-1C-44-8-54-6-62 0C-54 7-44 8-38 2C-24 10-14 0 0 4z';
const EDGE = { stroke: '#6b1626', width: 1.4 };

export interface Plumage {
  /** From 0 for a hatchling to 3 for a sunbird, and between them as it grows. */
  growth: number;
  /** The angle of the beat. */
  wing: number;
  sway: number;
  dazed?: boolean;
}

function drawTail(pen: Pen, { growth, sway }: Plumage): void {
  for (const index of growth > 0.1 ? [-1, 1, 0] : []) {
    const scale = (0.25 + 0.3 * growth) * (index === 0 ? 1 : 0.82) * Math.min(1, growth);
    const angle = 0.36 * index - 0.15 + 0.12 * Math.sin(sway + index);
    placed(pen, { x: -10, y: 4, angle, scale }, () => {
      const fill = linear(pen, ORIGIN, xy(-62, 0), [PALETTE.plume, PALETTE.flame]);
      shape(pen, STREAMER, { ...EDGE, fill });
      oval(pen, xy(-48, 0), 5, 2.8, growth > 2.5 ? PALETTE.gem : PALETTE.plume);
    });
  }
  for (const angle of [-1.2, -1.7, -2.15])
    placed(pen, { x: -12, y: 5, angle, scale: 0.7 }, () =>
      shape(pen, FLAME, { ...EDGE, fill: PALETTE.flame }),
    );
}

function drawWing(pen: Pen, x: number, angle: number, growth: number, color: string): void {
  placed(pen, { x, y: 1, angle, scale: 0.75 + 0.27 * growth }, () => {
    const fill = linear(pen, ORIGIN, xy(-28, -18), [color, blend(color, '#ffe45e', 0.28 * growth)]);
    shape(pen, WING, { ...EDGE, width: 1.1, fill });
    if (growth > 0.5) placed(pen, { x: -2, scale: 0.55 }, () => shape(pen, WING, PALETTE.plume));
  });
}

export function drawPhoenix(pen: Pen, plumage: Plumage): void {
  const { growth, wing, dazed } = plumage;
  const coat = blend(PALETTE.plume, '#ff961f', growth / 9);
  drawTail(pen, plumage);
  drawWing(pen, 2, wing + 0.55, growth, '#d9362e');
  for (const plume of range(1 + Math.round(growth)).toReversed()) {
    const scale = (0.65 + 0.15 * growth) * (1 - 0.12 * plume);
    placed(pen, { x: 4 - 4 * plume, y: -13, angle: -0.25 - 0.3 * plume, scale }, () =>
      shape(pen, FLAME, { ...EDGE, fill: plume % 2 ? PALETTE.ember : PALETTE.flame }),
    );
  }
  disc(pen, ORIGIN, 15, {
    ...EDGE,
    fill: radial(pen, xy(-4, -6), 24, [lighten(coat, 0.35), coat]),
  });
  oval(pen, xy(3, 8), 8.5, 5.5, '#ffe3a1');
  shape(pen, 'M12-2l9 3.5-9 4z', { ...EDGE, fill: PALETTE.flame });
  disc(pen, xy(6.5, -4), 5.2, '#ffffff');
  if (dazed) shape(pen, 'M4-6.5l5 5m0-5l-5 5', { stroke: PALETTE.rock, width: 1.6 });
  else disc(pen, xy(8, -3.5), 2.8, PALETTE.rock);
  if (growth > 1.5) shape(pen, 'M1-10.5L12-7', { ...EDGE, width: 2.2 });
  drawWing(pen, -3, wing, growth, '#ff8f24');
}
