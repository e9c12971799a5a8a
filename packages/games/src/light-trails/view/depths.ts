/** What lies under the water, too faint to be taken for something in a firefly's way. */
import { range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  clipped,
  fade,
  glow,
  inset,
  line,
  oval,
  type Pen,
  placed,
  type Rect,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { dots } from '../../kits/arcade/view/layers';
import { sprinkle } from '../../kits/arcade/view/scenery';

const KOI =
  'M26 0Q16-11-6-7Q-18-4-24-1L-38-9Q-33 0-38 9L-24 1Q-18 4-6 7Q16 11 26 0zM8-8L0-19L-3-7M8 8L0 19L-3 7';
const LEAF = 'M0 0L17-7A18 18 0 1 0 18 3z';

export function drawPondBed(pen: Pen, area: Rect): void {
  clipped(pen, area, 14, () => {
    for (const depth of [150, 96, 44]) box(pen, area, 70, { stroke: '#5fe0d00f', width: depth });
    sprinkle(area, 330, (spot, roll) => {
      const ashore = Math.min(spot.x, spot.y, area.width - spot.x, area.height - spot.y);
      if (ashore < 70)
        oval(pen, spot, 3 + 7 * roll, 3 + 4 * roll, fade('#9fe8e0', 0.14 * (1 - ashore / 70)));
    });
    sprinkle(inset(area, 20), 13, (root, roll) => {
      for (const frond of range(5))
        placed(
          pen,
          { ...root, angle: 6 * roll + 0.5 * frond, scale: 0.7 + 0.15 * (frond % 3) },
          () => shape(pen, 'M0 0q-11-16 0-30t-2-30q16 14 9 30T0 0z', '#3fd0a022'),
        );
    });
    for (const corner of [
      xy(26, 24),
      xy(area.width - 20, area.height - 26),
      xy(area.width - 24, 16),
      xy(14, area.height - 14),
    ])
      sprinkle(rectAround(corner, 96), 6, (spot, roll) =>
        placed(pen, { ...spot, angle: 9 * roll, scale: 0.7 + 0.6 * roll }, () => {
          shape(pen, LEAF, { fill: '#2fae7a50', stroke: '#7fe8b040', width: 1 });
          if (roll > 0.7) star(pen, xy(-5, 0), 9, '#ffc2e890', { points: 8, waist: 0.55 });
        }),
      );
  });
}

/** The moon's reflection, broken by ripples. */
export function drawMoonlight(pen: Pen, moon: Vec): void {
  glow(pen, moon, 170, '#bfe3ff', 0.24);
  for (const ripple of range(9)) {
    const y = 8 * (ripple - 4);
    const half = Math.sqrt(36 * 36 - y * y);
    const x = moon.x + 4 * Math.sin(ripple * 2);
    line(pen, [xy(x - half, moon.y + y), xy(x + half, moon.y + y)], '#eef8ff30', 5.5);
  }
}

export function drawKoi(pen: Pen, area: Rect, timeMs: number): void {
  for (const [index, color] of ['#ff9a5a38', '#ffffff26', '#ffd27a30'].entries()) {
    const placeAt = (turn: number): Vec =>
      vec.add(
        centreOf(area),
        xy(0.36 * area.width * Math.cos(turn), (0.14 + 0.1 * index) * area.height * Math.sin(turn)),
      );
    const turn = timeMs / (9000 + 1500 * index) + 2.2 * index + 0.9;
    const angle =
      vec.angleOf(vec.subtract(placeAt(turn + 0.01), placeAt(turn))) +
      0.08 * Math.sin(timeMs / 300 + index);
    placed(pen, { ...placeAt(turn), angle }, () => {
      shape(pen, KOI, color);
      shape(pen, dots(4.5, [10, -1], [-6, 1]), color);
    });
  }
}
