import { at, type Vec } from '@playloft/engine/rules';
import {
  type AtTable,
  type Camera,
  createCamera,
  darken,
  fade,
  lighten,
  line,
  linear,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  scatter,
  shape,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { drawHills, drawTree } from '../../kits/arcade/view/scenery';
import { drawStars, drawSun, drawWash } from '../../kits/sports/view/horizons';
import { COLUMN, heightAt, WIDTH } from '../ground';
import type { Duel, Order } from '../state';

export type Shown = AtTable<Duel>;
export type FarmStage = Stage<Shown, Order>;

const FARMS = [
  {
    sky: ['#52b8ff', '#dff6ff'],
    far: '#9fd6c0',
    near: '#6fbf86',
    turf: '#6fd04a',
    soil: '#9a6238',
  },
  {
    sky: ['#ffb85e', '#fff3cf'],
    far: '#f3c48f',
    near: '#e0a066',
    turf: '#f3d98a',
    soil: '#c9713f',
  },
  {
    sky: ['#6a4ab8', '#ffa07a'],
    far: '#c9749a',
    near: '#9a5486',
    turf: '#e8a53a',
    soil: '#6f3f3a',
  },
  {
    sky: ['#1b2a6b', '#8fb4ee'],
    far: '#8fa6dc',
    near: '#6580c0',
    turf: '#f4f9ff',
    soil: '#5a5f8f',
    isNight: true,
  },
  {
    sky: ['#6fc4e0', '#f0fbe0'],
    far: '#a8d8b8',
    near: '#5fb09a',
    turf: '#8fdc5a',
    soil: '#7a6a48',
  },
  {
    sky: ['#3f8fe8', '#fff0d0'],
    far: '#d8dc9a',
    near: '#b5c45f',
    turf: '#f0d24f',
    soil: '#b59a78',
  },
  {
    sky: ['#e87f9f', '#ffe6c8'],
    far: '#e0a8a8',
    near: '#b8808f',
    turf: '#5fd0b0',
    soil: '#8a4f4a',
  },
  {
    sky: ['#343f5f', '#9fb0b8'],
    far: '#6f7f95',
    near: '#55607f',
    turf: '#b57fd9',
    soil: '#4f4048',
  },
  {
    sky: ['#0a0a2f', '#3a2f78'],
    far: '#5f5a95',
    near: '#47437a',
    turf: '#e0e0f0',
    soil: '#8f8aa8',
    isNight: true,
  },
] as const;

export function farmOf(level: number): (typeof FARMS)[number] {
  return at(FARMS, Math.floor((level - 1) / 8));
}

export function trayHeight({ portrait }: Pick<StageSize, 'portrait'>): number {
  return portrait ? 116 : 58;
}

/** The pen's y runs down, so a height is drawn below nought. */
export function upright({ x, y }: Vec): Vec {
  return xy(x, -y);
}

export function cameraFor(size: StageSize): Camera {
  const zoom = Math.min(size.width / WIDTH, size.height / 280);
  return createCamera({
    focus: xy(WIDTH / 2, 0),
    at: xy(size.width / 2, size.height - trayHeight(size) + (size.portrait ? -44 : 8)),
    zoom,
  });
}

function drawBarn(pen: Pen): void {
  shape(pen, 'M-22 0V-24L-14-38L0-44L14-38L22-24V0z', '#d9554a');
  shape(pen, 'M-25-22L-15-39L0-46L15-39L25-22M-9 0V-18H9V0L-9-18M9-18L-9 0', {
    stroke: '#fff3e0',
    width: 2.4,
  });
  shape(pen, 'M24 0V-44Q33-58 42-44V0z', '#d8dff0');
}

export function drawSky(pen: Pen, area: Rect, foot: number, level: number): void {
  const { sky, far, near } = farmOf(level);
  const rise = Math.min(230, 0.55 * foot);
  drawWash(pen, area, sky);
  if ('isNight' in farmOf(level)) drawStars(pen, area);
  drawSun(pen, xy(area.width * 0.24, foot - rise - 30), 24, '#fff6d0');
  drawHills(pen, rect(area.x, foot - rise, area.width, area.height), far, 26, 2);
  placed(pen, { x: area.width * 0.62, y: foot - 0.72 * rise + 8, opacity: 0.85 }, () =>
    drawBarn(pen),
  );
  for (const share of [0.08, 0.14, 0.4, 0.86, 0.93])
    drawTree(
      pen,
      { x: area.width * share, y: foot - 0.72 * rise + 12, scale: 0.55 },
      darken(near, 0.1),
    );
  drawHills(pen, rect(area.x, foot - 0.72 * rise, area.width, area.height), near, 12, 3);
}

export function drawSoil(pen: Pen, ground: readonly number[], level: number): void {
  const { turf, soil } = farmOf(level);
  const top = [
    xy(-300, -at(ground, 0)),
    ...ground.map((height, column) => xy(column * COLUMN, -height)),
    xy(WIDTH + 300, -at(ground, ground.length - 1)),
  ];
  const lowered = (depth: number): Vec[] => top.map(({ x, y }) => xy(x, y + depth));
  polygon(
    pen,
    [...top, xy(WIDTH + 300, 200), xy(-300, 200)],
    linear(pen, xy(0, -170), xy(0, 10), [lighten(soil, 0.12), darken(soil, 0.35)]),
  );
  line(pen, lowered(26), fade(darken(soil, 0.5), 0.25), 7);
  for (const spot of scatter(rect(0, 0, WIDTH, 170), 60))
    if (spot.y < heightAt(ground, spot.x) - 16)
      oval(pen, upright(spot), 4, 2.6, fade(lighten(soil, 0.5), 0.35));
  line(pen, lowered(5), darken(turf, 0.3), 9);
  line(pen, lowered(2), turf, 7);
}
