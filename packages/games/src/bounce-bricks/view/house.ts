import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  divide,
  downward,
  glow,
  inset,
  lighten,
  line,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  rectAround,
  xy,
} from '@playloft/engine/stage';
import { inShape } from '../../kits/arcade/view/breadth';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { drawLimb, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { drawPortrait } from '../../kits/rivals/view/portrait';
import { drawStars, drawWash } from '../../kits/sports/view/horizons';
import { GRID, STREET, WIDTH } from '../state';

/** One for every twelve turns. */
export const WALLS = ['#3f4480', '#54386e', '#27566b', '#5a3a4f', '#2f4f8f'];

/** Each stands on the origin. */
const FIRE_ENGINE: readonly Layer[] = [
  [ellipse(52, -84, 8, 9), '#5fc8ff'],
  ['M-84-14v-50h108v-16h42q8 0 12 10l8 24v32z', '#e8362f'],
  ['M34-71h30l9 25h-39z', '#bfe9ff'],
  [slab(-76, -56, 44, 26), '#dfe4f0'],
  [ellipse(-4, -42, 15), '#ffd23f'],
  [ellipse(-4, -42, 6), '#b8863a'],
  ['M-84-23H86', '#ffe9a8', 4],
  [
    'M-88-68L20-90M-86-80L22-102M-70-72l2-11M-50-76l2-11M-30-80l2-11M-10-84l2-11M10-88l2-11',
    '#e9eef7',
    3,
  ],
  [dots(16, [-50, -12], [52, -12]), '#38324d'],
  [dots(7, [-50, -12], [52, -12]), '#dfe4f0'],
];

const STREET_LAMP: readonly Layer[] = [
  ['M-8 0l5-20v-110h6v110l5 20z', '#38405f'],
  ['M-8-130l-4-22h24l-4 22z', '#ffe9a0'],
  ['M-15-152l15-12l15 12z', '#38405f'],
];

/** The neighbours watch from behind a barrier. */
function drawOnlookers(pen: Pen): void {
  for (const [index, animal] of (['rabbit', 'bear', 'cat'] as const).entries()) {
    placed(pen, { x: 46 * (index - 1), y: index === 1 ? -66 : -54 }, () => {
      oval(pen, xy(0, 36), 19, 26, lit(pen, at(['#4fb0e8', '#f2a31f', '#5fc07a'], index), 40, 1.5));
      drawPortrait(pen, animal, 'thinking');
    });
  }
  mirrored(pen, () => drawLimb(pen, [xy(60, -24), xy(64, 6)], '#dfe4f0', 5));
  box(pen, rect(-76, -26, 152, 14), 3, outlined('#ffffff', 1.5));
  for (const stripe of range(4)) box(pen, rect(38 * stripe - 66, -25, 19, 12), 0, '#e8362f');
}

function drawNeighbour(pen: Pen, area: Rect, color: string): void {
  box(pen, area, 0, outlined(color, 1.5));
  polygon(
    pen,
    [
      xy(area.x - 6, area.y),
      xy(area.x + area.width / 2, area.y - 40),
      xy(area.x + area.width + 6, area.y),
    ],
    outlined(darken(color, 0.3), 1.5),
  );
  divide(inset(area, 14), 2, Math.round(area.height / 56), 18).forEach((pane, index) =>
    box(pen, pane, [10, 10, 1, 1], outlined(index % 3 ? '#ffd98a' : '#2a2f66', 1.2)),
  );
}

export function drawHouse(pen: Pen, sight: Rect, wall: string): void {
  drawWash(pen, sight, ['#141a52', '#7a3a78', '#f0784a']);
  drawStars(pen, { ...sight, height: sight.height / 2 });
  for (const step of range(4))
    for (const x of [-112 - 108 * step, WIDTH + 12 + 108 * step]) {
      const top = 70 + 45 * ((step + Number(x > 0)) % 3);
      drawNeighbour(
        pen,
        rect(x, top, 100, STREET - top),
        at(WALLS, (step + 1 + Number(x > 0)) % WALLS.length),
      );
    }
  for (const x of [46, WIDTH - 80]) box(pen, rect(x, -62, 30, 30), 2, outlined('#a8483a', 1.5));
  polygon(
    pen,
    [xy(-16, 0), xy(16, -40), xy(WIDTH - 16, -40), xy(WIDTH + 16, 0)],
    outlined('#b8443a', 2),
  );
  for (const y of [-28, -15]) line(pen, [xy(10, y), xy(WIDTH - 10, y)], '#7a2428', 2, [14, 6]);
  const front = rect(0, 0, WIDTH, STREET);
  box(pen, inset(front, -2), 0, {
    fill: downward(pen, front, [darken(wall, 0.3), wall]),
    stroke: '#f0dcc0',
    width: 4,
  });
  sprinkle(inset(front, 10), 60, (spot) => box(pen, rectAround(spot, 12, 4), 1, '#ffffff0c'));
  for (const cell of divide(front, GRID.columns, GRID.rows, 0)) {
    const pane = rectAround(centreOf(cell), 20, 26);
    box(pen, pane, [10, 10, 1, 1], darken(wall, 0.38));
    box(pen, { ...inset(pane, -2), y: pane.y + 26, height: 2.5 }, 1, lighten(wall, 0.12));
  }
  const street = { ...sight, y: STREET, height: sight.y + sight.height - STREET };
  box(pen, street, 0, downward(pen, street, ['#8f88a8', '#4a4668']));
  sprinkle({ ...street, y: STREET + 14 }, Math.round(street.width / 5), (spot) =>
    box(pen, rectAround(spot, 18, 8), 4, '#ffffff14'),
  );
  line(pen, [xy(sight.x, STREET + 2), xy(sight.x + sight.width, STREET + 2)], '#f0dcc0', 5);
  for (const x of [-18, WIDTH + 18]) {
    glow(pen, xy(x, STREET - 126), 70, '#ffe9a0', 0.5);
    inShape(pen, { x, y: STREET + 14 }, () => drawLayers(pen, STREET_LAMP));
  }
  inShape(pen, { x: -56, y: STREET + 40, scale: 0.7 }, () => drawLayers(pen, FIRE_ENGINE));
  inShape(pen, { x: WIDTH + 54, y: STREET + 30, scale: 0.8 }, () => drawOnlookers(pen));
}
