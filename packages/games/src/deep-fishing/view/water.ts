import { at, clamp, range, TAU } from '@playloft/engine/rules';
import {
  blend,
  box,
  clipped,
  darken,
  disc,
  downward,
  fade,
  lighten,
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
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { drawCloud, drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawStars, drawSun, drawWash } from '../../kits/sports/view/horizons';
import { HALF_WIDTH } from '../state';
import { currentAt, depthOf, has } from '../waters';
import type { SeaStage } from './otter';

/** One for every four grounds, and the last for all the polar ones. */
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
  {
    sky: ['#12305a', '#5fe0c0'],
    shallow: '#4fb0d8',
    deep: '#12386b',
    land: '#dff2ff',
    weed: '#bfefff',
  },
] as const;
/** What grows, or has sunk, in the hollows of the walls. Each stands on the origin. */
const HOLLOWS: readonly (readonly Layer[])[] = [
  [
    ['M-40 0V-22M-40-12l-12-12v-14M-40-20l11-9v-17M-52-26l-9-5', '#ff7f9a', 6],
    ['M-22 0v-24h44V0z', '#a8683a'],
    [dots(6, [-11, -26], [0, -29], [11, -26], [30, -4]), '#ffd23f'],
    ['M-22-30l4-22h36l4 22z', '#c98445'],
    [slab(-4, -22, 8, 10), '#ffd23f'],
    ['M44 0q-9-16 0-28t-2-26M54 0q8-14 1-24t4-18', '#4fd08a', 4],
  ],
  [
    ['M-58 0l3-38h11l2 38zM-42 0l3-24h10l1 24z', '#b58cff'],
    ['M0-58V-3M-14-46h28M-24-20q2 18 24 17q22 1 24-17', '#9fb0d0', 6],
    [ellipse(0, -62, 6), '#9fb0d0'],
    ['M30-4l-5 4M58-4l5 4M33-12l-5-10M55-12l5-10', '#ff6a4a', 3],
    [ellipse(44, -8, 14, 8) + dots(5, [27, -24], [61, -24]), '#ff6a4a'],
    [dots(3, [40, -18], [48, -18]), '#ffffff'],
  ],
];
const CLIFF = rect(-10, 0, 420, 360);

export function waterOf(level: number): (typeof WATERS)[number] {
  return at(WATERS, Math.min(WATERS.length - 1, Math.floor((level - 1) / 4)));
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
  for (const [index, things] of HOLLOWS.entries()) {
    placed(pen, { x: 142 + 10 * index, y: 130 + 180 * index }, () => {
      shape(
        pen,
        'M-76 0Q-84-84 0-88Q84-84 76 0z',
        downward(pen, rect(0, -88, 0, 88), [darken(rock, 0.45), lighten(rock, 0.2)]),
      );
      drawLayers(pen, things, [rock, 0.22]);
      shape(
        pen,
        'M-84-1Q0-8 84-1Q70 16 0 14Q-70 16-84-1z',
        outlined(blend(rock, '#f5dc9a', 0.5), 1.4),
      );
    });
  }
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
