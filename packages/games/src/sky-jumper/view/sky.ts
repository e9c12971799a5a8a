/** The sky, the great stalk behind the flowers, the garden at its foot, and the mist. */
import { at, clamp, PI, range, TAU } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  downward,
  fade,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  scatter,
  shape,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { TIER_HEIGHT } from '../stalk';
import type { ClimbStage } from './frog';

/** The zenith and the horizon of each tier. */
const SKIES = [
  ['#62c4f5', '#d2f3ff'],
  ['#4aaef0', '#b8e8ff'],
  ['#3f96e8', '#b0e0f5'],
  ['#5a8ae0', '#ffe0b0'],
  ['#8a5ac8', '#ffab80'],
  ['#4a3a9e', '#c876b0'],
  ['#1a1a5c', '#4a4aa8'],
] as const;
const TWIST = rect(-150, 0, 300, 320);

export function drawTwist(pen: Pen): void {
  for (const [phase, color] of [
    [PI, '#3f9e6a'],
    [0, '#5fbf72'],
  ] as const) {
    const path = range(41).map((step) =>
      xy(30 * Math.sin(phase + ((step - 4) / 32) * TAU), (step - 4) * 10),
    );
    line(pen, path, darken(color, 0.15), 40);
    line(
      pen,
      path.map(({ x, y }) => xy(x - 4, y)),
      color,
      28,
    );
  }
  for (const [side, y] of [
    [1, 90],
    [-1, 250],
  ] as const)
    placed(pen, { x: 40 * side, y, scale: xy(side, 1), angle: -0.3 * side }, () => {
      shape(pen, 'M0 0Q36-52 104-6Q50 46 0 0z', '#5fbf72');
      shape(pen, 'M0 0Q50-12 96-6M30-5l16-17M52-7l14 17', { stroke: '#3f9e6a', width: 2.5 });
    });
}

export function drawSky(stage: ClimbStage, pen: Pen, height: number): void {
  const { size, timeMs } = stage;
  const whole = inset(wholeOf(size), -10);
  const band = clamp(height / TIER_HEIGHT - 0.5, 0, SKIES.length - 1.01);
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
  if (band > 4)
    sprinkle(whole, 50, (spot, roll) =>
      disc(pen, spot, 0.6 + roll, fade('#ffffff', Math.min(1, band - 4))),
    );
  scatter(rect(0, 0, size.width + 200, size.height + 160), 7).forEach(({ x, y }, index) => {
    const spot = xy(
      ((x + timeMs / 160) % (size.width + 200)) - 100,
      ((y + height * 0.15) % (size.height + 160)) - 80,
    );
    placed(pen, { ...spot, scale: 1.5, opacity: 0.7 - 0.07 * band - 0.04 * index }, () =>
      stage.cached(pen, 'cloud', rectAround(ORIGIN, 110, 70), (sprite) => drawCloud(sprite, {})),
    );
  });
  const columns = size.portrait ? [0.5] : [0.1, 0.5, 0.9];
  for (const column of columns)
    for (
      let y = ((height * (column === 0.5 ? 0.6 : 0.4)) % TWIST.height) - TWIST.height;
      y < size.height;
      y += TWIST.height
    )
      placed(pen, { x: size.width * column, y, opacity: column === 0.5 ? 0.34 : 0.8 }, () =>
        stage.cached(pen, 'twist', TWIST, drawTwist),
      );
}

export const GARDEN = rect(-600, -110, 1200, 420);

export function drawGarden(pen: Pen): void {
  drawHills(pen, rect(GARDEN.x, -105, GARDEN.width, 120), '#9fdc9a', 50, 4);
  for (let x = GARDEN.x; x < -GARDEN.x; x += 26)
    placed(pen, { x }, () => shape(pen, 'M-9 0V-42L0-53 9-42V0z', outlined('#fff8ea', 0.7)));
  const soil = rect(GARDEN.x, 0, GARDEN.width, 310);
  box(pen, soil, 0, downward(pen, soil, ['#8a5632', '#4a2a1a']));
  sprinkle(soil, 150, (spot, roll) => oval(pen, spot, 3 + 6 * roll, 2 + 3 * roll, '#c9925a50'));
  for (let x = GARDEN.x; x < -GARDEN.x; x += 22) oval(pen, xy(x, 6), 16, 11, '#5fc43f');
}

export function drawMist(pen: Pen, sight: Rect, y: number, timeMs: number): void {
  for (const [depth, color] of [
    [0, '#cfc2f5a0'],
    [20, '#a995e8e0'],
  ] as const) {
    const crest = range(33).map((step) =>
      xy(
        sight.x + (sight.width * step) / 32,
        y + depth + 9 * Math.abs(Math.sin(step * 0.8 + (timeMs / 900) * (depth ? 1 : -1))),
      ),
    );
    polygon(pen, [...crest, xy(sight.x + sight.width, y + 700), xy(sight.x, y + 700)], color);
  }
}
