/** Eleven landscapes in ink wash. */
import { at, createRng, range, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  fade,
  line,
  linear,
  oval,
  type Pen,
  placed,
  polygon,
  type Rect,
  rect,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { brush, SUMI } from './fighter';

const SCROLLS = [
  { paper: '#f3ecd2', wash: '#5f8f6f', orb: '#f0d070', bloom: '#4f9a5f' },
  { paper: '#f6e6e0', wash: '#8a7aa0', orb: '#ffffff', bloom: '#f0709f' },
  { paper: '#f6e2c0', wash: '#8f6a5a', orb: '#e0402f', bloom: '#d9552f' },
  { paper: '#c4cfe6', wash: '#3f4f8a', orb: '#fffbe6', bloom: '#6f7fc0' },
  { paper: '#f3d98f', wash: '#9a6a2f', orb: '#fff6d8', bloom: '#c9402f' },
  { paper: '#e6edf3', wash: '#6f87a3', orb: '#f0a8a0', bloom: '#ffffff' },
  { paper: '#e6efd9', wash: '#6f9a8f', orb: '#ffffff', bloom: '#e8a030' },
  { paper: '#d9f0f3', wash: '#4f9fc0', orb: '#ffffff', bloom: '#8fb8f0' },
  { paper: '#f0c4a8', wash: '#8a3f3f', orb: '#fff0c0', bloom: '#ff6a2a' },
  { paper: '#ece0f6', wash: '#8f6fc0', orb: '#f6c8e0', bloom: '#b04fd0' },
  { paper: '#cfcfc4', wash: '#4a4f5f', orb: '#f0e070', bloom: '#d9302c' },
] as const;

function drawBough(pen: Pen, bloom: string): void {
  brush(pen, [xy(-10, 0), xy(60, 50), xy(150, 26)], 13, '#3a3040');
  brush(pen, [xy(50, 28), xy(70, 66), xy(112, 78)], 6, '#3a3040');
  sprinkle(rect(26, 6, 130, 80), 26, (spot, roll) =>
    star(pen, spot, 4 + 4 * roll, fade(bloom, 0.85), { points: 5, waist: 0.62 }),
  );
}

/** It marks the edge of the floor, and leans its lantern inward. */
export function drawGatePost(pen: Pen): void {
  box(pen, rect(-7, -150, 14, 154), 2, '#b02a26');
  box(pen, rect(-11, -14, 22, 18), 3, SUMI);
  brush(pen, [xy(22, -158), xy(-16, -142), xy(-52, -160)], 13);
  line(pen, [xy(-34, -152), xy(-34, -136)], SUMI, 1.5);
  oval(pen, xy(-34, -124), 10, 13, { fill: '#ffcf6b', stroke: SUMI, width: 1.5 });
}

export function drawScroll(pen: Pen, area: Rect, floor: number, level: number): void {
  const { paper, wash, orb, bloom } = at(SCROLLS, Math.floor((level - 1) / 6));
  const rng = createRng(level);
  box(pen, area, 0, paper);
  disc(pen, xy(area.width * 0.66, floor * 0.4), Math.min(64, floor * 0.2), fade(orb, 0.9));
  for (const ridge of range(3)) {
    for (let x = rng.range(-60, 0); x < area.width + 60; x += rng.range(80, 150)) {
      const [tall, foot] = [floor * rng.range(0.2, 0.5 - 0.11 * ridge), floor - 50 + 22 * ridge];
      const outline = [
        [-95, 0],
        [-48, 0.42],
        [-30, 0.86],
        [-8, 1],
        [14, 0.9],
        [30, 0.55],
        [52, 0.46],
        [100, 0],
      ] as const;
      const fill = linear(pen, xy(0, foot - tall), xy(0, foot), [
        fade(wash, 0.25 + 0.2 * ridge),
        fade(wash, 0),
      ]);
      polygon(
        pen,
        outline.map(([aside, up]) => xy(x + aside, foot - tall * up)),
        fill,
      );
    }
  }
  for (const stalk of range(3)) {
    const x = area.width - 14 - 19 * stalk;
    for (let y = floor; y > 0; y -= 52)
      brush(
        pen,
        [
          xy(x + (floor - y) / 30, y),
          xy(x + (floor - y) / 30, y - 24),
          xy(x + (floor - y + 50) / 30, y - 49),
        ],
        8 - stalk,
        fade(wash, 0.55),
      );
  }
  placed(pen, { x: area.x, y: 70 }, () => drawBough(pen, bloom));
  box(
    pen,
    rect(area.x, floor, area.width, area.height),
    0,
    linear(pen, xy(0, floor), xy(0, floor + 140), [fade(wash, 0.4), fade(wash, 0.08)]),
  );
  for (const stroke of range(6))
    brush(
      pen,
      [
        xy(rng.range(-40, area.width * stroke * 0.12), floor + 3 + 7 * stroke),
        xy(area.width / 2, floor + 7 * stroke),
        xy(area.width * rng.range(0.8, 1.1), floor + 4 + 7 * stroke),
      ],
      stroke ? 2 : 9,
      fade(SUMI, stroke ? 0.2 : 0.85),
    );
  sprinkle(area, 500, (spot, roll) =>
    line(pen, [spot, vec.add(spot, vec.fromAngle(9 * roll, 5))], '#5a3a1010', 0.8),
  );
}
