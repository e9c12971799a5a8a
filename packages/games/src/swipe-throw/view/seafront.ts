/** The seafront, as the sun goes down. */
import { at, createRng, range } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  glow,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
} from '@playloft/engine/stage';
import { drawCity, drawPalm, drawSea, drawWash, footOf } from '../../kits/sports/view/horizons';
import type { Lens } from '../../kits/perspective/view/lens';
import { BACK_Z } from './floor';
import { PALETTE } from './layout';

const SUNSET = ['#b0479f', '#ff6f7d', '#ffc65c'];
const CLOUD = 'M-50 0q2-9 16-9 6-11 22-8 12-9 24 2 16-2 20 8 16 0 20 7z';
const GULL = 'M-7-2q4-3 7 2 3-5 7-2';
const BULBS = ['#ffe27a', '#ff9ec7', '#8ff0ff'];

const CLOUDS = [
  [0.1, 0.38, 1.2],
  [0.85, 0.25, 1],
  [0.72, 0.72, 0.8],
  [0.36, 0.17, 0.6],
] as const;

function drawSunset(pen: Pen, area: Rect, lens: Lens): void {
  const { x: middle, y: horizon } = lens.horizon;
  const rng = createRng(8);
  const sun = { x: middle - Math.min(area.width * 0.27, 170), y: horizon - 26 };
  const sea = rect(area.x, horizon, area.width, footOf(area) - horizon);
  drawWash(pen, { ...area, height: horizon - area.y + 1 }, SUNSET);
  glow(pen, sun, 230, '#ffe9a0', 0.8);
  disc(pen, sun, 46, downward(pen, rectAround(sun, 92), ['#fffbd6', '#ffd76b']));
  for (const [share, y, scale] of CLOUDS) {
    placed(pen, { x: area.width * share, y: horizon * y, scale }, () => {
      shape(pen, CLOUD, '#ffafb299');
      placed(pen, { x: 30, y: 34 }, () => shape(pen, GULL, { stroke: '#6b2a78', width: 1.6 }));
    });
  }
  drawCity(pen, rect(middle + 60, horizon - 38, middle, 38), '#b54e6d', '#ffe9a0a0');
  drawSea(pen, sea, '#c8508c', '#ffc9a0');
  for (const ripple of range(24)) {
    const depth = 2 + (ripple * sea.height) / 26;
    oval(
      pen,
      { x: sun.x + rng.range(-18, 18), y: horizon + depth },
      rng.range(8, 24) + depth * 0.2,
      1.1,
      '#ffe9a0c0',
    );
  }
}

function drawRailing(pen: Pen, lens: Lens): void {
  lens.at(pen, { x: 0, y: 0, z: BACK_Z }, () => {
    for (const x of [-9.6, -4.2, 4.2, 9.2]) {
      const scale = { x: -0.05 * Math.sign(x), y: 0.05 + 0.006 * Math.sin(x * 5) };
      drawPalm(pen, { x, scale }, '#3d1a6b', PALETTE.ink);
    }
    box(pen, rect(-30, -0.28, 60, 0.3), 0, '#502a7c');
    shape(pen, 'M-30-1h60M-30-.62h60', { stroke: PALETTE.ink, width: 0.05 });
    for (const post of range(31)) {
      placed(pen, { x: post * 1.2 - 18 }, () => {
        shape(pen, 'M0-.2v-.9M0-1.05q.6.4 1.2 0', { stroke: PALETTE.ink, width: 0.05 });
        glow(pen, { x: 0.6, y: -0.8 }, 0.3, at(BULBS, post % BULBS.length), 0.9);
        disc(pen, { x: 0.6, y: -0.8 }, 0.055, '#ffffff');
      });
    }
  });
}

export function drawSeafront(pen: Pen, area: Rect, lens: Lens): void {
  drawSunset(pen, area, lens);
  drawRailing(pen, lens);
}
