/** A court on the seafront, as the sun goes down. */
import { at, createRng, range, TAU } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  inset,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  rectAround,
  shape,
  type Size,
  wholeOf,
} from '@playloft/engine/stage';
import type { Point } from '../../kits/swipe/space';
import type { Lens } from '../../kits/swipe/view/lens';

export const PALETTE = {
  ink: '#2c1250',
  ball: '#ff8326',
  rim: '#ff3d3d',
  gold: '#ffd23f',
  court: '#7a3fb0',
  key: '#ff5d8f',
  good: '#4be38a',
};

/** The top, the middle and the foot of the sky. */
const SUNSET = ['#b0479f', '#ff6f7d', '#ffc65c'];
const NIGHT = ['#1a1150', '#5a2a8c', '#e8608c'];
const FENCE_Z = 10;
const FROND = 'M0 0Q1-1 2.3.5L1.8.2 1.7.5 1.3.05 1.1.35.75-.05.5.2z';
const CLOUD = 'M-50 0q2-9 16-9 6-11 22-8 12-9 24 2 16-2 20 8 16 0 20 7z';
const GULL = 'M-7-2q4-3 7 2 3-5 7-2';
const BULBS = ['#ffe27a', '#ff9ec7', '#8ff0ff'];

function drawSky(pen: Pen, size: Size, lens: Lens, dusk: number): void {
  const { x: middle, y: horizon } = lens.horizon;
  const colors = SUNSET.map((color, band) => blend(color, at(NIGHT, band), dusk));
  const rng = createRng(8);
  const sun = { x: middle - Math.min(size.width * 0.27, 170), y: horizon - 26 + 62 * dusk };
  box(pen, inset(wholeOf(size), -10), 0, downward(pen, rect(0, 0, 0, horizon), colors));
  for (let stars = 0; stars < 70 * dusk; stars += 1) {
    disc(
      pen,
      { x: rng.range(0, size.width), y: rng.range(0, horizon * 0.7) },
      rng.range(0.5, 1.3),
      '#ffffffc0',
    );
  }
  glow(pen, sun, 230, '#ffe9a0', 0.8 - 0.5 * dusk);
  disc(pen, sun, 46, downward(pen, rectAround(sun, 92), ['#fffbd6', '#ffd76b']));
  for (const [share, y, scale] of [
    [0.1, 0.38, 1.2],
    [0.85, 0.25, 1],
    [0.72, 0.72, 0.8],
    [0.36, 0.17, 0.6],
  ] as const) {
    placed(pen, { x: size.width * share, y: horizon * y, scale }, () => {
      shape(pen, CLOUD, fade(lighten(at(colors, 1), 0.45), 0.6));
      if (dusk < 0.5)
        placed(pen, { x: 30, y: 34 }, () => shape(pen, GULL, { stroke: '#6b2a78', width: 1.6 }));
    });
  }
  for (let x = middle + 50; x < size.width; x += rng.range(9, 18)) {
    const height = rng.range(8, 20) + Math.min(26, (x - middle - 50) * 0.2);
    box(pen, rect(x, horizon - height, 14, height), 1, blend(at(colors, 1), PALETTE.ink, 0.35));
    box(pen, rect(x + 4, horizon - height * 0.7, 2, 2), 0, '#ffe9a0');
  }

  const sea = rect(-10, horizon, size.width + 20, 110);
  box(pen, sea, 0, downward(pen, sea, [darken(at(colors, 1), 0.1), darken(at(colors, 0), 0.15)]));
  for (const ripple of range(46)) {
    const depth = rng.range(2, 95);
    const reflected = ripple % 2 === 0;
    const x = reflected ? sun.x + rng.range(-18, 18) : rng.range(0, size.width);
    const shine = fade('#ffe9a0', reflected ? 0.75 - 0.55 * dusk : 0.2);
    oval(pen, { x, y: horizon + depth }, rng.range(8, 24) + depth * 0.2, 1.1, shine);
  }
}

function drawPalm(pen: Pen): void {
  shape(pen, 'M-.17 0Q0-2.8.55-5h.16Q.25-2.8.2 0z', PALETTE.ink);
  for (const side of [-1, 1]) {
    for (const angle of [-0.85, -0.25, 0.35, 0.9]) {
      placed(pen, { x: 0.63, y: -5, scale: { x: side * 0.85, y: 0.85 } }, () => {
        placed(pen, { angle }, () => shape(pen, FROND, PALETTE.ink));
      });
    }
  }
}

function drawRailing(pen: Pen, lens: Lens): void {
  lens.at(pen, { x: 0, y: 0, z: FENCE_Z }, () => {
    for (const x of [-9.6, -4.2, 4.2, 9.2]) {
      placed(pen, { x, scale: { x: -Math.sign(x), y: 1 + 0.12 * Math.sin(x * 5) } }, () =>
        drawPalm(pen),
      );
    }
    box(pen, rect(-30, -0.28, 60, 0.3), 0, darken(PALETTE.court, 0.4));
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

function drawCourt(pen: Pen, size: Size, lens: Lens, dusk: number): void {
  const onGround = (x: number, z: number): Point => ({ x, y: 0, z });
  const top = lens.project(onGround(0, FENCE_Z)).y;
  const ground = rect(-10, top, size.width + 20, size.height - top + 10);
  const chalk = '#ffe9f0d0';
  const colors = [lighten(PALETTE.court, 0.15), darken(PALETTE.court, 0.25)];
  box(
    pen,
    ground,
    0,
    downward(
      pen,
      ground,
      colors.map((color) => darken(color, 0.3 * dusk)),
    ),
  );
  const key = [onGround(-1.5, 8), onGround(1.5, 8), onGround(1.5, 2.9), onGround(-1.5, 2.9)];
  const curve = (radiusX: number, radiusZ: number, z: number): Point[] =>
    range(33).map((step) =>
      onGround(radiusX * Math.cos((step * TAU) / 64), z - radiusZ * Math.sin((step * TAU) / 64)),
    );
  polygon(pen, key.map(lens.project), {
    fill: darken(PALETTE.key, 0.1 + 0.25 * dusk),
    stroke: chalk,
    width: 2.5,
  });
  polygon(pen, curve(1.5, 1, 2.9).map(lens.project), {
    fill: darken('#ffab5c', 0.25 * dusk),
    stroke: chalk,
    width: 2.5,
  });
  line(pen, curve(5, 7, 8).map(lens.project), chalk, 2.5);
  line(pen, [onGround(-30, 8), onGround(30, 8)].map(lens.project), chalk, 2);
}

/** `dusk` runs from 0 at sunset to 1 at night. */
export function drawSeafront(pen: Pen, size: Size, lens: Lens, dusk: number): void {
  drawSky(pen, size, lens, dusk);
  drawCourt(pen, size, lens, dusk);
  drawRailing(pen, lens);
}
