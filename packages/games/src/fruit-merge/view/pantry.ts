/** The shop behind the jar, and the jar's own glass. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  disc,
  downward,
  fade,
  glow,
  inset,
  line,
  linear,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  sphere,
  xy,
} from '@playloft/engine/stage';
import { drawCloud, drawHills, drawTree } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { BEAD_RADIUS, DEPTH, HALF_WIDTH, type Jar } from '../jars';
import { SKINS } from './fruit-art';

export const WOOD = '#a5602f';

/** Five days each of spring, summer, autumn and winter. */
const SEASONS = [
  { wall: '#ffd9b0', stripe: '#ffc794', sky: '#8fd8ff', land: '#7fd36b', leaves: '#ffb3cf' },
  { wall: '#c9efd2', stripe: '#b0e4bf', sky: '#5fc3ff', land: '#58bf4f', leaves: '#35a24a' },
  { wall: '#f7c27d', stripe: '#efae62', sky: '#ffc98a', land: '#c9a23e', leaves: '#e8642c' },
  { wall: '#c8d5f5', stripe: '#b4c4ee', sky: '#5c6fc4', land: '#f1f6ff', leaves: '#dfeaff' },
];

export const seasonOf = (level: number): number => Math.floor((level - 1) / 5);

function drawPreserve(pen: Pen, color: string, height: number): void {
  box(pen, rect(-13, -height, 26, height), 6, lit(pen, color, 26, 1.2, xy(0, -height / 2)));
  box(pen, rect(-9, -height * 0.62, 18, 11), 2, '#fff6e2');
  disc(pen, xy(0, 5.5 - height * 0.62), 3, color);
  placed(pen, { y: -height }, () =>
    shape(pen, 'M-12-5h24l4 11-6-3-5 4-5-4-5 4-5-4-6 3z', outlined('#fff1f0', 0.9)),
  );
}

function drawShelf(pen: Pen, { x, y, width }: Rect, seed: number): void {
  for (const place of range(Math.floor(width / 34))) {
    const color = at(SKINS, (place * 3 + seed) % SKINS.length);
    const height = 30 + 7 * ((place * 5 + seed) % 3);
    placed(pen, { x: x + 19 + 34 * place, y }, () => drawPreserve(pen, color, height));
  }
  box(pen, rect(x, y + 7, width, 6), 3, '#5a2a1022');
  box(pen, rect(x, y, width, 8), 3, outlined(WOOD, 1.2));
}

function drawWindow(pen: Pen, frame: Rect, season: number): void {
  const { sky, land, leaves } = at(SEASONS, season);
  const { x, y, width, height } = frame;
  box(pen, inset(frame, -8), [width / 2, width / 2, 6, 6], outlined('#fff8ea', 1.4));
  pen.save();
  box(pen, frame, [width / 2, width / 2, 0, 0], downward(pen, frame, [sky, '#fff6e0']));
  pen.clip();
  drawCloud(pen, { x: x + width * 0.3, y: y + height * 0.3, scale: 0.8 });
  drawHills(pen, rect(x, y + height * 0.6, width, height * 0.4), land, 26, 1);
  for (const tree of range(3)) {
    const place = {
      x: x + width * (0.18 + 0.33 * tree),
      y: y + height * (0.86 + 0.05 * (tree % 2)),
    };
    drawTree(pen, { ...place, scale: 0.75 }, leaves);
  }
  pen.restore();
}

/** `table` is the height of the counter on which the jar stands, and `middle` the jar's place. */
export function drawPantry(
  pen: Pen,
  area: Rect,
  season: number,
  middle: number,
  table: number,
): void {
  const { wall, stripe } = at(SEASONS, season);
  box(pen, area, 0, wall);
  for (let x = area.x; x < area.x + area.width; x += 44)
    box(pen, { ...area, x, width: 20 }, 0, stripe);
  drawWindow(pen, rect(middle - 95, table - 290, 190, 210), season);
  for (const row of range(Math.floor(table / 92))) {
    const y = table - 86 - 92 * row;
    drawShelf(pen, rect(middle - 398, y, 276, 0), row);
    drawShelf(pen, rect(middle + 122, y + 30, 276, 0), row + 4);
  }
  // A haze keeps the shelves behind the fruit and the customers.
  box(pen, area, 0, fade(stripe, 0.45));
  box(pen, area, 0, downward(pen, area, ['#4a1c1450', '#4a1c1410', '#4a1c1460']));
  glow(pen, xy(middle, table - 180), 260, '#fff3cf', 0.35);

  const counter = rect(area.x, table - 12, area.width, area.y + area.height - table + 12);
  box(pen, counter, 0, downward(pen, counter, ['#8a4a22', '#5e2d16']));
  for (let x = area.x; x < area.x + area.width; x += 58)
    line(pen, [xy(x, table), xy(x, table + counter.height)], '#3d1a0c60', 2);
  const cloth = { ...counter, height: 30 };
  box(pen, { ...cloth, height: 36 }, 0, '#2a100840');
  box(pen, cloth, 0, '#fff6ee');
  clipped(pen, cloth, 0, () => {
    for (let x = area.x; x < area.x + area.width; x += 20)
      box(pen, { ...cloth, x, width: 10 }, 0, '#e0453a70');
    for (const row of [0, 20]) box(pen, { ...cloth, y: cloth.y + row, height: 10 }, 0, '#e0453a70');
  });
}

/** Frosted, so that the fruit stands out from the shop. */
export function drawJarBack(pen: Pen, { wall }: Jar): void {
  shadow(pen, xy(8, DEPTH + 6), HALF_WIDTH + 25, 13, 0.5);
  polygon(pen, wall, linear(pen, xy(0, 0), xy(0, DEPTH), ['#f2fdffb8', '#cdeef2e6']));
}

export function drawJarFront(pen: Pen, { wall, beads }: Jar): void {
  const outside = wall.map(({ x, y }): Vec => xy(x * 1.022, y * 1.011));
  line(pen, outside, darken('#8fd3dc', 0.45), 9);
  line(pen, outside, '#c9f3f6', 6);
  line(pen, outside, '#ffffff', 1.6);
  for (const bead of beads) sphere(pen, bead, BEAD_RADIUS, '#5fd0e8');
  const gleam = wall.slice(0, 2).map(({ x, y }, index) => xy(x + 16, index ? y * 0.8 : 22));
  line(pen, gleam, fade('#ffffff', 0.4), 8, [120, 16]);
  for (const side of [-1, 1])
    box(pen, rectAround(xy(side * (HALF_WIDTH + 6), 0), 18, 11), 5, outlined('#e3fbfd', 1.5));
}
