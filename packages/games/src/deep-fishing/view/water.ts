import { at, clamp, range, TAU } from '@playloft/engine/rules';
import {
  blend,
  box,
  clipped,
  darken,
  disc,
  downward,
  fade,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  scatter,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { mirrored } from '../../kits/arcade/view/toon';
import { drawStars, drawSun, drawWash } from '../../kits/sports/view/horizons';
import { HALF_WIDTH } from '../state';
import { currentAt, depthOf, has } from '../waters';
import type { SeaStage } from './otter';

/** One for every four grounds. */
const WATERS = [
  {
    sky: ['#6fc8f5', '#e8fbe0'],
    shallow: '#4fd0c0',
    deep: '#14606f',
    land: '#6fbf5a',
    weed: '#2f9e5f',
  },
  {
    sky: ['#7fb0e8', '#fff0d0'],
    shallow: '#3fb4dc',
    deep: '#144a80',
    land: '#8f9ab0',
    weed: '#8f9e2f',
  },
  {
    sky: ['#2fb8f5', '#d0fff8'],
    shallow: '#2fdce8',
    deep: '#1558b0',
    land: '#f5dc9a',
    weed: '#ff7f9a',
  },
  {
    sky: ['#7a6ac8', '#ffb890'],
    shallow: '#3f88e0',
    deep: '#12246b',
    land: '#6a5aa8',
    weed: '#5fb8c8',
  },
  {
    sky: ['#10164a', '#3a4a98'],
    shallow: '#2a58a8',
    deep: '#0a0f38',
    land: '#1c2560',
    weed: '#9a6aff',
  },
] as const;
const CLIFF = rect(-10, 0, 420, 360);

export function waterOf(level: number): (typeof WATERS)[number] {
  return at(WATERS, Math.floor((level - 1) / 4));
}

/** A length of the right-hand wall, whose ends meet when it is stacked. */
function drawCliff(pen: Pen, rock: string, weed: string): void {
  const edge = (y: number): number =>
    46 + 13 * Math.sin((y / CLIFF.height) * 2 * TAU) + 7 * Math.sin((y / CLIFF.height) * 5 * TAU);
  for (const y of [70, 190, 300])
    for (const frond of range(3))
      placed(pen, { x: edge(y) + 6, y, angle: -0.3 - 0.4 * frond, scale: 1 - 0.15 * frond }, () =>
        shape(pen, 'M0 0q-9-14 0-26t-2-28q14 14 8 28T6 0z', fade(weed, 0.85)),
      );
  polygon(
    pen,
    [...range(37).map((step) => xy(edge(10 * step), 10 * step)), xy(410, CLIFF.height), xy(410, 0)],
    rock,
  );
  sprinkle(rect(80, 16, 320, 328), 36, (spot, roll) =>
    roll > 0.88
      ? star(pen, spot, 9, fade('#ff9a6a', 0.7))
      : oval(pen, spot, 8 + 16 * roll, 5 + 8 * roll, roll > 0.5 ? '#ffffff10' : '#00000018'),
  );
}

export function drawShore(pen: Pen, sight: Rect, level: number): void {
  const { sky, land } = waterOf(level);
  const heavens = { ...sight, y: -340, height: 340 };
  drawWash(pen, heavens, sky);
  if (has(level, 'dark')) drawStars(pen, heavens);
  drawSun(pen, xy(120, -170), 22, '#fffbd6');
  for (const spot of scatter({ ...heavens, y: -250, height: 150 }, 5))
    drawCloud(pen, { ...spot, opacity: 0.6 });
  drawHills(pen, { ...sight, y: -58, height: 58 }, blend(land, sky[1], 0.45), 36, 2);
  drawHills(pen, { ...sight, y: -26, height: 26 }, land, 20, 3);
}

export function drawWater(stage: SeaStage, pen: Pen, sight: Rect): void {
  const { level } = stage.state;
  const { shallow, deep, weed } = waterOf(level);
  const tint = (y: number): string => blend(shallow, deep, clamp(y / depthOf(level), 0, 1) ** 0.7);
  const [top, foot] = [Math.max(0, sight.y), sight.y + sight.height];
  const water = { ...sight, y: top, height: foot - top };
  if (sight.y < 0)
    stage.cached(pen, 'shore', { ...sight, y: -340, height: 340 }, (picture) =>
      drawShore(picture, sight, level),
    );
  box(pen, water, 0, downward(pen, water, [tint(top), tint(foot)]));
  if (top < 500)
    for (const ray of range(5)) {
      const x = 110 * (ray - 2.5) + 12 * Math.sin(stage.timeMs / 1500 + ray);
      polygon(
        pen,
        [xy(x, 0), xy(x + 34, 0), xy(x + 190, 500), xy(x + 110, 500)],
        linear(pen, ORIGIN, xy(0, 500), ['#ffffff30', '#ffffff00']),
      );
    }
  for (const { x, y } of scatter({ ...sight, y: 0 }, 26)) {
    const depth =
      sight.y +
      ((((y - 0.6 * sight.y - stage.timeMs / 50) % sight.height) + sight.height) % sight.height);
    if (depth > 10)
      disc(pen, xy(x + currentAt(level, depth), depth), 1.5 + (y % 3), {
        stroke: '#ffffff45',
        width: 1,
      });
  }
  mirrored(pen, (side) => {
    const shift = side > 0 ? 0 : 130;
    clipped(pen, { ...water, y: top + 1 }, 0, () => {
      for (let y = Math.floor((top + shift) / 359) * 359 - shift; y < foot; y += 359)
        placed(pen, { x: HALF_WIDTH - 42, y }, () =>
          stage.cached(pen, 'cliff', CLIFF, (picture) =>
            drawCliff(picture, darken(deep, 0.25), weed),
          ),
        );
    });
  });
}
