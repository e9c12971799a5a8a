/** What the tower rises through, from the street to the moon. */
import { at, clamp, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  disc,
  divide,
  downward,
  fade,
  glow,
  inset,
  line,
  ORIGIN,
  type Paint,
  type Pen,
  placed,
  polygon,
  rect,
  type Rect,
  rectAround,
  shape,
  sphere,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawLayers, type Layer, slab } from '../../kits/arcade/view/layers';
import { drawCloud, drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawCity } from '../../kits/sports/view/horizons';

import { MOON } from '../commissions';
import type { Span } from '../state';
import { outlineOf, project, STOREY, type TowerStage } from './storey';

/** The zenith and the horizon, every twenty storeys. */
const SKIES = [
  ['#3fb0f5', '#d6f4ff'],
  ['#2f8fe8', '#a8e4ff'],
  ['#6a6fe0', '#ffc9a0'],
  ['#5a3aa8', '#ff8fa0'],
  ['#221a6b', '#7a4ac0'],
  ['#0c0c38', '#2a2a7a'],
  ['#06061f', '#181850'],
] as const;
const FLYER = rectAround(ORIGIN, 110);
/** Far things pass at this share of the tower's pace. */
const PARALLAX = 0.55;

export function drawBalloon(pen: Pen): void {
  shape(pen, 'M-12 20L-6 34M12 20L6 34', { stroke: '#7a4f33', width: 1.2 });
  box(pen, rect(-7, 33, 14, 10), 3, outlined('#c98a4a', 1));
  shape(pen, 'M0-38c34 0 38 36 12 59h-24C-38-2-34-38 0-38z', lit(pen, '#ff5c7a', 34, 1.2));
  shape(pen, 'M0-38c15 0 15 36 4 59h-8C-15-2-15-38 0-38z', '#fff0c2');
}

function drawPlane(pen: Pen): void {
  shape(pen, 'M-40-4l-6-16h8l12 13H26q18 2 20 9q-4 6-22 6H-26z', lit(pen, '#ffffff', 30, 1.2));
  shape(pen, 'M8 2L-12 22h-9L-8 2z', outlined('#ff5c7a', 1));
  line(pen, [xy(-18, -2), xy(32, -2)], '#3a4a8a', 2.6, [0.1, 6]);
}

function drawSatellite(pen: Pen): void {
  mirrored(pen, () =>
    divide(rect(14, -9, 34, 18), 3, 2, 1.5).forEach((cell) => box(pen, cell, 1, '#4f8fff')),
  );
  box(pen, rectAround(ORIGIN, 22, 26), 4, lit(pen, '#ffc93f', 16, 1.2));
  shape(pen, 'M-11-24q11 16 22 0zM0-18v-12', outlined('#e6eaf5', 1.2));
}

export function drawMoon(pen: Pen): void {
  glow(pen, ORIGIN, 150, '#fff3c2', 0.5);
  sphere(pen, ORIGIN, 70, '#fff0b8');
  for (const [x, y, radius] of [
    [-34, -30, 11],
    [36, -36, 7],
    [44, 22, 10],
    [-22, 44, 8],
  ] as const)
    disc(pen, xy(x, y), radius, '#d9bf7a80');
  mirrored(pen, () => shape(pen, 'M12-2q8 9 16 0', { stroke: '#8a6a3a', width: 3 }));
  shape(pen, 'M-11 20q11 10 22 0', { stroke: '#8a6a3a', width: 3 });
}

function drawFlyers(stage: TowerStage, pen: Pen, climbed: number): void {
  const { size, timeMs } = stage;
  const pitch = 4 * STOREY * PARALLAX;
  for (const step of range(Math.ceil(size.height / pitch) + 4)) {
    const index = Math.floor(climbed / 4) + step - 5;
    if (index < 3 || index > 27) continue;
    const lap = size.width + 160;
    const x = ((index * 0.382 * lap + timeMs * (0.004 + 0.003 * (index % 3))) % lap) - 80;
    const y = size.height * 0.55 + climbed * STOREY * PARALLAX - index * pitch;
    const flyer = index < 9 ? drawBalloon : index < 18 ? drawPlane : drawSatellite;
    if (index % 4 === 3)
      placed(pen, { x, y, scale: 0.8 }, () =>
        stage.cached(pen, `flyer ${Math.floor(index / 9)}`, FLYER, flyer),
      );
    else if (index < 20)
      placed(pen, { x, y, scale: 1.2, opacity: 0.85 - index / 30 }, () =>
        stage.cached(pen, 'cloud', FLYER, (sprite) => drawCloud(sprite, {})),
      );
  }
}

function cottage(wall: string, roof: string): Layer[] {
  return [
    [slab(-18, -22, 36, 22), wall],
    ['M-22-22l10-14h24l10 14z', roof],
    [slab(-12, -16, 8, 8) + slab(4, -14, 8, 14), '#5a78b0'],
  ];
}

/** Between the city and the square: a river, and rows of trees and cottages that grow as they come nearer. */
function drawPark(pen: Pen, { x, y, width }: Rect): void {
  const river = range(41).map((step) =>
    xy(x + (width * step) / 40, y + 92 + 9 * Math.sin(step / 3)),
  );
  line(pen, river, '#f0e6b8', 25);
  line(pen, river, '#6fcdf0', 18);
  line(pen, river, '#ffffff90', 2, [10, 34]);
  for (const [row, depth] of [44, 68, 150, 220].entries()) {
    const scale = 0.42 + depth / 380;
    for (const lot of range(Math.ceil(width / (62 * scale)))) {
      const spot = {
        x: x + (lot + row / 2) * 62 * scale,
        y: y + depth + 7 * scale * Math.sin(lot * 2.3),
        scale,
      };
      const kind = (lot * 7 + row * 3) % 5;
      if (kind < 2) drawTree(pen, { ...spot, scale: 0.75 * scale }, kind ? '#4fb85a' : '#7fcf6a');
      if (kind > 2)
        placed(pen, spot, () =>
          drawLayers(pen, cottage('#fff3dc', kind > 3 ? '#e8705a' : '#6f8fd0'), ['#bfe8c8', 0.25]),
        );
    }
  }
}

export function drawSky(stage: TowerStage, pen: Pen, climbed: number): void {
  const { size } = stage;
  const whole = inset(wholeOf(size), -10);
  const band = clamp(climbed / 20, 0, SKIES.length - 1.01);
  const [lower, upper] = [at(SKIES, Math.floor(band)), at(SKIES, Math.floor(band) + 1)];
  box(
    pen,
    whole,
    0,
    downward(
      pen,
      whole,
      [0, 1].map((stop) => blend(at(lower, stop), at(upper, stop), band % 1)),
    ),
  );
  if (band > 2.5) {
    const color = fade('#ffffff', Math.min(1, band - 2.5));
    sprinkle(whole, 60, (spot, roll) =>
      star(pen, spot, 1.2 + 2.6 * roll ** 3, color, { points: 4, waist: 0.4 }),
    );
  }
  if (climbed > 80)
    placed(pen, { x: size.width / 2 + 70, y: 120 - (MOON - climbed) * 6 }, () => drawMoon(pen));
  drawFlyers(stage, pen, climbed);
  const skyline = rect(-10, 0, size.width + 20, 150);
  if (climbed < 32)
    placed(pen, { y: size.height * 0.55 - 290 + climbed * STOREY * 0.7 }, () => {
      stage.cached(pen, 'city', skyline, (picture) =>
        drawCity(picture, skyline, '#8fb8e8', '#e8f6ff'),
      );
      box(pen, { ...skyline, y: 149, height: 2 * size.height }, 0, '#8fd46a');
      const park = { ...skyline, y: 110, height: 260 };
      stage.cached(pen, 'park', park, (picture) => drawPark(picture, park));
    });
}

/** The square in which the tower stands. */
export function drawSquare(pen: Pen): void {
  const patch = (x: Span, z: Span, paint: Paint): void =>
    polygon(pen, outlineOf({ x, z }, 0), paint);
  patch([-128, 128], [-128, 128], { fill: '#6a6c88', stroke: '#e8e4f0', width: 4 });
  patch([-108, 108], [-108, 108], { stroke: '#fff6d0', width: 2, dash: [10, 12] });
  patch([-88, 88], [-88, 88], { fill: '#ecdcc0', stroke: '#fff6e2', width: 4 });
  patch([-46, 84], [-46, 54], '#2a145030');
  for (const [x, z] of [
    [-74, 74],
    [74, -74],
    [-20, 150],
    [150, -10],
    [-110, 160],
    [165, -120],
    [90, 165],
    [170, 100],
  ] as const)
    drawTree(pen, { ...project(x, z, 0), scale: 0.6 }, x > z ? '#3fae4f' : '#ff9ec4');
}
