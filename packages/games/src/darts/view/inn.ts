/** The wall of the inn, in a new colour for each cup. */
import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  centreOf,
  clipped,
  darken,
  disc,
  glow,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { drawSea, drawWash } from '../../kits/sports/view/horizons';

const WALLS = ['#7a4526', '#2c5f73', '#7a2f3a', '#2e3470'];
const PLANK = 46;
const PENNANTS = ['#e8504a', '#fff4e0', '#3f9fe0', '#ffc94a'];

function drawPorthole(pen: Pen): void {
  const frame = rectAround(ORIGIN, 84);
  shadow(pen, xy(4, 6), 62, 62, 0.5);
  clipped(pen, frame, 42, () => {
    drawWash(pen, frame, ['#20256b', '#f08a5d']);
    disc(pen, xy(-16, -18), 8, '#fff3c4');
    drawSea(pen, rect(-42, 14, 84, 30), '#1c4a86', '#ffd9a0');
    shape(pen, 'M-4 14H28L23 21H1zM11 12V-16L-3 12zM14 12V-9L25 12z', '#1a1440');
  });
  disc(pen, ORIGIN, 46, {
    stroke: linear(pen, xy(-46, -46), xy(46, 46), ['#ffe9a3', '#a06a1c']),
    width: 11,
  });
  for (const bolt of range(8)) disc(pen, vec.fromAngle((bolt * TAU) / 8, 46), 2.2, '#6b420f');
}

function drawLantern(pen: Pen): void {
  glow(pen, ORIGIN, 120, '#ffc861', 0.5);
  line(pen, [xy(0, -200), xy(0, -28)], '#2a1a18', 2.5);
  box(pen, rect(-13, -18, 26, 36), 9, outlined('#ffe08a', 2));
  shape(pen, 'M0-9Q8 3 0 9Q-8 3 0-9z', '#ff8a1f');
  shape(pen, 'M-16-17L-7-29H7L16-17zM-15 17H15V24H-15z', outlined('#8a5a1c', 1.5));
}

function drawLifebelt(pen: Pen): void {
  disc(pen, xy(3, 5), 30, { stroke: '#0a041850', width: 18 });
  disc(pen, ORIGIN, 30, { stroke: '#fff4e0', width: 17 });
  for (const quarter of range(4))
    arc(pen, ORIGIN, 30, [quarter * 1.57 + 0.58, quarter * 1.57 + 1], {
      stroke: '#e03131',
      width: 17,
    });
  disc(pen, ORIGIN, 41, { stroke: '#d9b877', width: 2, dash: [5, 3] });
}

function drawBunting(pen: Pen, area: Rect): void {
  const cord = range(Math.ceil(area.width / 22) + 1).map((step) =>
    xy(area.x + 22 * step, 52 + 16 * Math.abs(Math.sin((step * Math.PI) / 9))),
  );
  line(pen, cord, '#e8d5a8', 1.5);
  cord.forEach((spot, flag) =>
    placed(pen, spot, () =>
      shape(pen, 'M-8 0H8L0 18z', outlined(at(PENNANTS, flag % PENNANTS.length), 1)),
    ),
  );
}

export function drawInn(pen: Pen, area: Rect, cup: number): void {
  const wall = at(WALLS, cup);
  for (const index of range(Math.ceil(area.width / PLANK))) {
    const plank = rect(area.x + index * PLANK, area.y - 4, PLANK, area.height + 8);
    box(pen, plank, 0, {
      fill: darken(wall, 0.06 * (index % 3)),
      stroke: darken(wall, 0.5),
      width: 2,
    });
  }
  sprinkle(area, 150, (spot, roll) =>
    line(
      pen,
      [spot, xy(spot.x, spot.y + 14 + 50 * roll)],
      roll > 0.5 ? '#ffffff10' : '#00000020',
      1.2,
    ),
  );
  const middle = centreOf(area);
  box(
    pen,
    area,
    0,
    radial(pen, middle, Math.max(area.width, area.height) * 0.7, ['#ffd98a38', '#0a0418a0']),
  );
  drawBunting(pen, area);
  for (const x of [area.x + 34, area.x + area.width - 34])
    placed(pen, { x, y: 98, scale: 0.7 }, () => drawLantern(pen));
}

/** A lifebelt under the slate on the left door, and a porthole in the right. */
export function drawKeepsakes(pen: Pen, door: Rect, side: number): void {
  const { x } = centreOf(door);
  if (side === 0) placed(pen, { x, y: door.y + 200 }, () => drawLifebelt(pen));
  else placed(pen, { x, y: door.y + 84 }, () => drawPorthole(pen));
}
