/** Street furniture and obstacles, each drawn around the origin in metres. */
import { range, type Rng, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  rect,
  rectAround,
  shape,
  sphere,
} from '@playloft/engine/stage';
import { AWNING_COLORS, PALETTE } from './palette';

const CONE_ORANGE = '#ff7f2a';
const BOAT = 'M-2.2-.85H.6Q2-.7 2.7 0 2 .7.6.85H-2.2z';
const LAMP_ARMS = 'M-.75 0h1.5';

export function drawLamp(pen: Pen): void {
  shape(pen, 'M0 0l.9 1.1M.3 1.1h1.2', { stroke: PALETTE.shade, width: 0.22 });
  shape(pen, LAMP_ARMS, { stroke: '#2c3350', width: 0.16 });
  disc(pen, ORIGIN, 0.24, '#2c3350');
  for (const x of [-0.75, 0.75]) {
    disc(pen, { x, y: 0 }, 0.36, '#2c3350');
    sphere(pen, { x, y: 0 }, 0.28, '#ffeeb0');
  }
}

export function drawParasol(pen: Pen, rng: Rng): void {
  const color = rng.pick(AWNING_COLORS);
  const rim = (rib: number): vec.Vec => vec.fromAngle((rib * TAU) / 8 + 0.2, 1.15);
  disc(pen, { x: 0.35, y: 0.42 }, 1.1, PALETTE.shade);
  for (const rib of range(8)) {
    const cloth = darken(rib % 2 ? PALETTE.paint : color, rib < 3 ? 0.13 : 0);
    polygon(pen, [ORIGIN, rim(rib), rim(rib + 1)], cloth);
  }
  disc(pen, ORIGIN, 0.11, darken(color, 0.4));
}

export function drawBench(pen: Pen): void {
  box(pen, rect(-0.85, -0.25, 2, 0.85), 0.1, PALETTE.shade);
  shape(pen, 'M-.75-.4v.8M.75-.4v.8', { stroke: '#2c3350', width: 0.14 });
  shape(pen, 'M-.95-.28h1.9M-.95 0h1.9M-.95.28h1.9', { stroke: '#b9773f', width: 0.21 });
}

export function drawBoat(pen: Pen, rng: Rng): void {
  placed(pen, { angle: rng.range(-0.5, 0.5) - 1, scale: 0.85 }, () => {
    shape(pen, BOAT, { stroke: '#ffffff45', width: 0.7 });
    shape(pen, BOAT, { fill: '#d9a566', stroke: PALETTE.paint, width: 0.26 });
    box(pen, rect(-0.7, -0.55, 1.7, 1.1), 0.3, '#2c4468');
    box(pen, rect(-1, -0.58, 1.5, 1.16), 0.2, rng.pick(AWNING_COLORS));
    box(pen, rect(-2.6, -0.22, 0.6, 0.44), 0.1, PALETTE.ink);
  });
}

export function drawCone(pen: Pen, toppled: boolean): void {
  disc(pen, { x: 0.14, y: 0.18 }, 0.5, PALETTE.shade);
  if (toppled) {
    shape(pen, 'M-.4-.32L.65-.07v.14L-.4.32z', CONE_ORANGE);
    shape(pen, 'M0-.23l.25.06v.34L0 .23z', PALETTE.paint);
    box(pen, rect(-0.52, -0.44, 0.16, 0.88), 0.05, darken(CONE_ORANGE, 0.3));
    return;
  }
  box(pen, rectAround(ORIGIN, 0.9), 0.18, darken(CONE_ORANGE, 0.25));
  [CONE_ORANGE, PALETTE.paint, CONE_ORANGE, '#7a3410'].forEach((color, ring) => {
    disc(pen, { x: -0.03 * ring, y: -0.05 * ring }, 0.38 - 0.1 * ring, color);
  });
}

export function drawBarrel(pen: Pen): void {
  disc(pen, { x: 0.22, y: 0.28 }, 0.66, PALETTE.shade);
  disc(pen, ORIGIN, 0.62, { fill: '#5aa9f0', stroke: '#1c4c8c', width: 0.08 });
  disc(pen, { x: 0.02, y: 0.02 }, 0.47, '#2f7fd6');
  disc(pen, { x: -0.2, y: -0.15 }, 0.11, PALETTE.paint);
}

/** A red and white pole, running east from the origin. */
function drawPole(pen: Pen, length: number, width: number): void {
  const pole = rect(0, -width / 2, length, width);
  const bands = 2 * Math.round(length) + 1;
  box(pen, { ...pole, x: 0.15, y: pole.y + 0.22 }, 0.1, PALETTE.shade);
  box(pen, pole, 0.08, { fill: PALETTE.paint, stroke: '#7c1f30', width: 0.07 });
  for (let band = 0; band < bands; band += 2) {
    box(pen, { ...pole, x: (band * length) / bands, width: length / bands }, 0.04, '#e8394d');
  }
  box(pen, { ...pole, height: width * 0.3 }, 0.05, '#ffffff45');
}

export function drawBarrier(pen: Pen, length: number): void {
  for (const x of [-1, 1]) box(pen, rectAround({ x, y: 0 }, 0.3, 0.9), 0.1, '#2c3350');
  placed(pen, { x: -length / 2 }, () => drawPole(pen, length, 0.48));
}

/** Seen from above, a rising boom grows shorter. */
export function drawGate(pen: Pen, length: number, lift: number): void {
  placed(pen, { x: -length / 2 - 0.3 }, () => {
    placed(pen, { scale: { x: Math.cos(lift * 1.45), y: 1 } }, () => drawPole(pen, length, 0.32));
    box(pen, rectAround(ORIGIN, 0.9, 1.1), 0.2, {
      fill: PALETTE.bay,
      stroke: '#8a6410',
      width: 0.08,
    });
    sphere(pen, ORIGIN, 0.26, lift > 0.6 ? PALETTE.good : PALETTE.danger);
  });
}
