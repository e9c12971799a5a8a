/** The house, its painted cloths and the props. A step is `STEP` units here, so that lines keep their weight. */
import { at, range, vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  disc,
  divide,
  downward,
  glow,
  inset,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { pointsIn } from '../../kits/arcade/curves';
import { drawCloud, drawHills } from '../../kits/arcade/view/scenery';
import { drawEye, INK, outlined } from '../../kits/arcade/view/toon';
import { STAGE } from '../state';

export const STEP = 40;
const WIDTH = STAGE.width * STEP;
const HEIGHT = STAGE.height * STEP;
/** The sky and the hills of the cloth, for each five acts. */
const CLOTHS = [
  ['#6fc0e8', '#fff0c0', '#7fb890'],
  ['#e8788a', '#ffd9a0', '#b5708f'],
  ['#3f9a9c', '#d9f5c9', '#4f9a80'],
  ['#2a2a78', '#8a78d0', '#4a4898'],
] as const;

export function drawCloth(pen: Pen, level: number): void {
  const [high, low, hill] = at(CLOTHS, Math.floor((level - 1) / 5) % CLOTHS.length);
  const area = rect(0, 0, WIDTH, HEIGHT);
  box(pen, area, 0, downward(pen, area, [high, [0.75, low]]));
  for (const [index, spot] of pointsIn('90,95 235,70 345,120').entries()) {
    line(pen, [xy(spot.x, 0), spot], '#ffffff70', 1);
    if (index === 1) star(pen, spot, 20, '#fff6c9');
    else drawCloud(pen, { ...spot, scale: 0.8, opacity: 0.8 });
  }
  placed(pen, xy(300, 230), () =>
    shape(pen, 'M0 0V-50L10-72L20-50V-30H44V-64L56-92L68-64V0z', blend(hill, low, 0.5)),
  );
  drawHills(pen, rect(0, 195, WIDTH, 90), blend(hill, low, 0.35), 44);
  box(
    pen,
    rect(0, STAGE.floor * STEP, WIDTH, 2 * STEP),
    0,
    downward(pen, rect(0, STAGE.floor * STEP, WIDTH, 50), ['#3a2038', '#12081c']),
  );
}

export function drawVelvet(pen: Pen, area: Rect): void {
  for (const fold of divide(area, Math.max(1, Math.round(area.width / 26)), 1, 0)) {
    box(
      pen,
      inset(fold, -0.4),
      0,
      linear(pen, fold, xy(fold.x + fold.width, fold.y), ['#7a1028', '#d0304a', '#8f1630']),
    );
  }
}

/** All that lies in front of the stage. It hides the props that wait above, below and in the wings. */
export function drawHouse(pen: Pen): void {
  for (const area of [
    rect(-520, -400, 520, 1200),
    rect(WIDTH, -400, 520, 1200),
    rect(0, -400, WIDTH, 404),
  ])
    drawVelvet(pen, area);
  for (const swag of range(7)) {
    placed(pen, xy((swag * WIDTH) / 7, 0), () =>
      shape(pen, 'M0-8H63V6Q32 42 0 6z', {
        fill: linear(pen, ORIGIN, xy(0, 26), ['#8f1630', '#e0405a']),
        stroke: '#ffc94a',
        width: 2.4,
      }),
    );
  }
  for (const x of [-9, WIDTH]) box(pen, rect(x, -10, 9, HEIGHT), 3, outlined('#ffc94a', 1.4));
  box(pen, rect(-520, HEIGHT - 12, WIDTH + 1040, 500), 0, '#1c0c26');
  box(pen, rect(-520, HEIGHT - 14, WIDTH + 1040, 5), 0, '#ffc94a');
  for (const row of range(5)) {
    for (let x = -500 + 24 * row; x < WIDTH + 520; x += 52) {
      placed(pen, { x, y: HEIGHT + 14 + 44 * row, scale: 1 + row * 0.12 }, () => {
        const shade = blend('#54306a', '#1c0c26', row / 6);
        for (const ear of [-11, 11]) disc(pen, xy(ear, -11), 8, shade);
        shape(pen, 'M-13 0a13 13 0 1 1 26 0q0 8-5 11q11 4 11 22h-38q0-18 11-22q-5-3-5-11z', shade);
      });
    }
  }
}

/** Blocks carry no edge of their own, so that a trapdoor cannot be told from the floor. */
export function drawBlock(pen: Pen, area: Rect): void {
  box(pen, inset(area, -0.4), 0, '#a8642f');
  for (let y = area.y + 22; y < area.y + area.height; y += 16)
    box(pen, rect(area.x, y, area.width, 1.5), 0, '#6e3c1c');
  box(pen, rect(area.x - 0.4, area.y, area.width + 0.8, 7), 0, '#f5c27a');
  box(pen, rect(area.x - 0.4, area.y + area.height - 3, area.width + 0.8, 3), 0, '#6e3c1c');
}

export function drawSpikes(pen: Pen, area: Rect): void {
  for (const { x, y, width, height } of divide(area, Math.round(area.width / 13), 1, 0)) {
    const steel = linear(pen, xy(x, y), xy(x + width, y), ['#ffffff', '#8d97bd']);
    polygon(pen, [xy(x, y + height), xy(x + width / 2, y), xy(x + width, y + height)], {
      fill: steel,
      stroke: INK,
      width: 1.4,
    });
  }
}

export function drawDoor(pen: Pen, area: Rect, isRunning: boolean): void {
  const middle = centreOf(area);
  glow(pen, middle, 56, '#fff3b0', 0.5);
  box(pen, area, [20, 20, 0, 0], {
    fill: downward(pen, area, ['#4fc8e8', '#2a78c8']),
    stroke: '#ffd95e',
    width: 4,
  });
  disc(pen, vec.add(middle, xy(12, 10)), 3, '#ffd95e');
  if (isRunning) for (const x of [-7, 7]) drawEye(pen, vec.add(middle, xy(x, -10)), 6, xy(-1, 0));
  else star(pen, vec.add(middle, xy(0, -10)), 11, outlined('#ffe14d', 1.2));
}
