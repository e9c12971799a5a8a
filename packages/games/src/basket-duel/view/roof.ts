/** The roof, its fence and its hoop. */
import { at, clamp, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  createCamera,
  darken,
  lighten,
  line,
  linear,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  shifted,
  type Stage,
  type StageSize,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, sightOf } from '../../kits/arcade/view/scenery';
import { drawLimb } from '../../kits/arcade/view/toon';
import { drawCity, drawStars, drawSun, drawWash, footing } from '../../kits/sports/view/horizons';
import { BOARD, HOOP, LEFT_WALL, RIGHT_WALL, RIM_RADIUS, TWO_POINT_LINE } from '../court';
import type { Move } from '../rules';
import type { State } from '../state';

export type HoopStage = Stage<State, Move>;

const HOURS = [
  {
    sky: ['#58b8ff', '#dff4ff'],
    far: '#a9cbee',
    near: '#6f8fc7',
    windows: '#e8f6ff',
    floor: '#2f9e8f',
    key: '#ff8a3d',
  },
  {
    sky: ['#ffb13d', '#fff3c4'],
    far: '#f2c48a',
    near: '#c98a5e',
    windows: '#fff0c0',
    floor: '#3f6fd1',
    key: '#ffd23f',
  },
  {
    sky: ['#5b3aa8', '#ff8f6b'],
    far: '#b8609a',
    near: '#5f3384',
    windows: '#ffd98a',
    floor: '#c9456b',
    key: '#4a2a86',
  },
  {
    sky: ['#0b0d33', '#40307f'],
    far: '#2c2866',
    near: '#181647',
    windows: '#ffe08a',
    floor: '#3a3480',
    key: '#19d3b5',
  },
] as const;

/** The pen's y runs down, so a height is drawn below nought. */
export function upright({ x, y }: Vec): Vec {
  return xy(x, -y);
}

export function cameraFor({ width, height, portrait }: StageSize): Camera {
  const zoom = Math.min(width / (RIGHT_WALL - LEFT_WALL + 0.3), height / 6.6);
  const floor = portrait ? height * 0.7 : height * 0.85;
  return createCamera({
    focus: xy((LEFT_WALL + RIGHT_WALL) / 2 + 0.05, 0),
    at: xy(width / 2, floor),
    zoom,
  });
}

function drawWaterTower(pen: Pen): void {
  shape(pen, 'M-.6 0L-.45-1.9M.6 0L.45-1.9M-.57-.4L.47-1.7M.57-.4L-.47-1.7', {
    stroke: '#3a2a44',
    width: 0.08,
  });
  box(
    pen,
    rect(-0.7, -3.3, 1.4, 1.45),
    0.08,
    linear(pen, xy(-0.7, 0), xy(0.7, 0), ['#c98a52', '#7a4a2e']),
  );
  for (const y of [-3, -2.6, -2.15]) line(pen, [xy(-0.7, y), xy(0.7, y)], '#3a2a44', 0.04);
  shape(pen, 'M-.82-3.28L0-3.9L.82-3.28z', '#54385a');
}

export function drawRoof(pen: Pen, area: Rect, camera: Camera, cup: number): void {
  const { sky, far, near, windows, floor, key } = at(HOURS, cup);
  const { x: left, width } = sightOf(camera, area);
  const above = { ...area, height: camera.toStage(xy(0, -0.7)).y - area.y };
  drawWash(pen, above, sky);
  if (cup === 3) drawStars(pen, above);
  drawSun(pen, xy(area.width * 0.62, above.height * 0.36), 26, '#fff6d0');
  for (const index of cup === 3 ? [] : range(3))
    drawCloud(pen, {
      x: area.width * (0.12 + 0.38 * index),
      y: 100 + 34 * (index % 2),
      scale: 0.8,
      opacity: 0.7,
    });
  drawCity(pen, shifted(footing(above, above.height * 0.62), -17, 0), far, far);
  drawCity(pen, footing(above, above.height * 0.42), near, windows);
  camera.look(pen, () => {
    placed(pen, { x: 2.1, y: -0.9 }, () => drawWaterTower(pen));
    for (const index of range(Math.ceil(width / 0.3) + 8))
      for (const way of [-1, 1])
        line(
          pen,
          [xy(left - 1 + 0.3 * index, -1.1), xy(left - 1 + 0.3 * index + 1.3 * way, -2.4)],
          '#ffffff30',
          0.02,
        );
    line(pen, [xy(left, -2.4), xy(left + width, -2.4)], '#d8def0a0', 0.06);
    box(pen, rect(left, -1.2, width, 0.55), 0, '#9c4a3c');
    for (const index of range(Math.ceil(width / 0.25)))
      box(
        pen,
        rect(left + 0.25 * index, -1.17 + 0.26 * (index % 2), 0.46, 0.22),
        0.02,
        index % 3 ? '#b85c48' : '#c97358',
      );
    box(
      pen,
      rect(left, -0.68, width, 9),
      0,
      linear(pen, xy(0, -0.7), xy(0, 4), [darken(floor, 0.1), darken(floor, 0.55)]),
    );
    const chalk = { stroke: '#ffffffd8', width: 0.05 };
    shape(pen, 'M1.4-.5H8.9L9.2 1.1H1z', { ...chalk, fill: floor });
    shape(pen, `M8.9-.4H6Q${TWO_POINT_LINE}-.4 ${TWO_POINT_LINE} .15T6 .95H9.17z`, {
      ...chalk,
      fill: lighten(floor, 0.14),
    });
    shape(pen, 'M8.95-.15H6.3Q5.5-.15 5.5.2T6.3.6H9.1z', { ...chalk, fill: key });
    drawLimb(pen, [xy(9.1, 0), xy(9.1, -3.1), xy(BOARD.x + 0.1, -3.6)], '#5a6488', 0.14);
    shape(
      pen,
      `M${BOARD.x - 0.14} ${-BOARD.bottom - 0.1}V${-BOARD.top - 0.1}l.36 .2V${0.15 - BOARD.bottom}z`,
      { fill: '#f4fbffd0', stroke: '#e8352e', width: 0.06 },
    );
  });
}

/** In metres. `swell` runs from 0 to 1 as a ball drops through. */
export function drawHoop(pen: Pen, swell: number): void {
  placed(pen, upright(HOOP), () => {
    const drop = 0.55 + 0.22 * swell;
    polygon(
      pen,
      [xy(-RIM_RADIUS, 0), xy(RIM_RADIUS, 0), xy(0.2, drop), xy(-0.2, drop)],
      '#17113a70',
    );
    for (const cord of range(5)) {
      const x = (cord / 2 - 1) * RIM_RADIUS;
      for (const way of [-1, 1])
        line(
          pen,
          [xy(x, 0), xy(clamp(0.62 * x + 0.1 * way, -0.24, 0.24), drop * 0.55), xy(0.5 * x, drop)],
          '#ffffffe0',
          0.025,
        );
    }
    line(pen, [xy(-RIM_RADIUS, 0), xy(BOARD.x - HOOP.x, 0)], '#7a1f0a', 0.11);
    line(pen, [xy(-RIM_RADIUS, -0.01), xy(BOARD.x - HOOP.x, -0.01)], '#ff6a1f', 0.07);
  });
}
