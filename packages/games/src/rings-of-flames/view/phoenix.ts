/** The phoenix. Its body keeps a radius of 15, while wings, crest and tail grow with its form. */
import { range } from '@playloft/engine/rules';
import {
  blend,
  darken,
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
import { cardsOf } from '../../kits/arcade/view/cards';
import type { Bird } from '../state';
import { FLAME, PALETTE } from './palette';

const WING = 'M0 0C-4-14-16-22-30-20Q-27-15-23-14Q-28-11-27-7Q-22-7-19-8Q-21-3-18 1C-10 4-3 4 0 0z';
const STREAMER = 'M0 0C-14-7-24 5-38-1C-44-8-54-6-62 0C-54 7-44 8-38 2C-24 10-14 0 0 4z';
const EDGE = { stroke: '#6b1626', width: 1.4 };

const COATS: Record<Bird, { plume: string; blaze: string; farWing: string; nearWing: string }> = {
  ember: { plume: PALETTE.plume, blaze: '#ff961f', farWing: '#d9362e', nearWing: '#ff8f24' },
  frost: { plume: '#2f8df5', blaze: '#7fe3ff', farWing: '#2456d6', nearWing: '#5ed0ff' },
  jade: { plume: '#1fb574', blaze: '#c9f06b', farWing: '#14805a', nearWing: '#7fdc5a' },
  dusk: { plume: '#8b4fe0', blaze: '#ff7ad9', farWing: '#5a2fb8', nearWing: '#d96bf0' },
};

export interface Plumage {
  bird?: Bird;
  /** From 0 for a hatchling to 3 for a sunbird, and between them as it grows. */
  growth: number;
  /** The angle of the beat. */
  wing: number;
  sway: number;
  dazed?: boolean;
}

function drawTail(pen: Pen, { growth, sway, bird = 'ember' }: Plumage): void {
  const { plume } = COATS[bird];
  for (const index of growth > 0.1 ? [-1, 1, 0] : []) {
    const scale = (0.25 + 0.3 * growth) * (index === 0 ? 1 : 0.82) * Math.min(1, growth);
    const angle = 0.36 * index - 0.15 + 0.12 * Math.sin(sway + index);
    placed(pen, { x: -10, y: 4, angle, scale }, () => {
      const fill = linear(pen, ORIGIN, xy(-62, 0), [plume, PALETTE.flame]);
      shape(pen, STREAMER, { ...EDGE, fill });
      oval(pen, xy(-48, 0), 5, 2.8, growth > 2.5 ? PALETTE.gem : plume);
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
    if (growth > 0.5)
      placed(pen, { x: -2, scale: 0.55 }, () => shape(pen, WING, darken(color, 0.15)));
  });
}

export function drawPhoenix(pen: Pen, plumage: Plumage): void {
  const { growth, wing, dazed } = plumage;
  const colors = COATS[plumage.bird ?? 'ember'];
  const coat = blend(colors.plume, colors.blaze, growth / 9);
  drawTail(pen, plumage);
  drawWing(pen, 2, wing + 0.55, growth, colors.farWing);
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
  drawWing(pen, -3, wing, growth, colors.nearWing);
}

export const drawBirdCard = cardsOf(COATS, (pen, bird) =>
  placed(pen, { x: 16, y: 8, scale: 1.35 }, () =>
    drawPhoenix(pen, { bird, growth: 1, wing: 0.2, sway: 0 }),
  ),
);
