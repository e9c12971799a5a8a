import { at, createRng, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  clipped,
  darken,
  downward,
  fade,
  glow,
  inset,
  lighten,
  line,
  type Pen,
  placed,
  type Placement,
  type Rect,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { outlined } from '../../kits/arcade/view/toon';
import { FLOOR_Y, HALF_WIDTH } from '../state';

/** One for every five caves. */
const GROTTOS = [
  { air: '#35237a', rock: '#4a3596', light: '#5fe0ff' },
  { air: '#4d1c50', rock: '#7a3060', light: '#ffa14d' },
  { air: '#0f4658', rock: '#1c6a70', light: '#8dffb8' },
  { air: '#1c2a66', rock: '#34499e', light: '#ff9be0' },
  { air: '#3d1238', rock: '#6b2448', light: '#ffe14d' },
];

/** A row of points that hang from y = 0. */
function drawTeeth(pen: Pen, from: number, to: number, length: number, color: string): void {
  const rng = createRng(length);
  for (let x = from; x < to; x += rng.range(22, 46))
    placed(pen, { x, scale: xy(rng.range(0.8, 1.5), (length / 100) * rng.range(0.35, 1)) }, () =>
      shape(pen, 'M-24 0Q-9 34-5 72Q0 128 5 72Q9 30 24 0z', color),
    );
}

function drawCluster(pen: Pen, placement: Placement, color: string): void {
  placed(pen, placement, () => {
    glow(pen, xy(0, -16), 60, color, 0.3);
    for (const [angle, scale] of [
      [-0.6, 0.7],
      [0.55, 0.8],
      [0, 1],
    ] as const)
      placed(pen, { angle, scale }, () => {
        shape(pen, 'M-7 0V-32L0-44 7-32V0z', outlined(darken(color, 0.25), 1.4));
        shape(pen, 'M-7 0V-32L0-44V0z', lighten(color, 0.2));
      });
  });
}

/** `sight` is the part of the cave that the stage shows. */
export function drawCave(pen: Pen, sight: Rect, level: number): void {
  const { air, rock, light } = at(GROTTOS, Math.floor((level - 1) / 5));
  const [left, right, foot] = [sight.x, sight.x + sight.width, sight.y + sight.height];
  box(pen, sight, 0, downward(pen, sight, [darken(air, 0.6), darken(air, 0.25), air]));
  glow(pen, xy(0, FLOOR_Y), 330, light, 0.28);
  drawTeeth(pen, left, right, 250, fade(rock, 0.16));
  drawTeeth(pen, left, right, 130, fade(darken(air, 0.6), 0.5));
  placed(pen, { y: FLOOR_Y, scale: xy(1, -1) }, () => {
    drawTeeth(pen, left, right, 170, fade(darken(air, 0.35), 0.45));
    drawTeeth(pen, left, right, 70, darken(air, 0.45));
  });
  sprinkle(sight, 70, (spot, roll) => glow(pen, spot, 2 + 4 * roll, light, 0.5));

  const pool = rect(left, FLOOR_Y - 4, sight.width, foot - FLOOR_Y + 4);
  box(pen, pool, 0, downward(pen, pool, [blend(air, '#2fb0f0', 0.7), darken(air, 0.4)]));
  sprinkle(pool, 40, (spot, roll) =>
    line(pen, [spot, vec.add(spot, xy(10 + 26 * roll, 0))], '#d6f6ff50', 1.5),
  );

  const boulder = (spot: Vec, roll: number): void =>
    placed(pen, { ...spot, angle: 6 * roll, scale: 0.8 + roll }, () =>
      shape(
        pen,
        'M-24-12L-6-22 18-16 26 4 12 20-18 17z',
        outlined(darken(rock, 0.1 + 0.4 * roll), 1.2),
      ),
    );
  const walls = [
    rect(left, sight.y, -HALF_WIDTH - left, sight.height),
    rect(HALF_WIDTH, sight.y, right - HALF_WIDTH, sight.height),
    rect(left, sight.y, sight.width, -sight.y),
  ];
  for (const wall of walls)
    clipped(pen, wall, 0, () => {
      box(pen, wall, 0, darken(rock, 0.6));
      sprinkle(wall, Math.ceil((wall.width * wall.height) / 700), boulder);
      if (wall.width > 80 && wall.height > 80)
        sprinkle(inset(wall, 34), 6, (spot, roll) =>
          drawCluster(pen, { ...spot, angle: roll - 0.5, scale: 0.7 + 0.6 * roll }, light),
        );
    });
  line(
    pen,
    [xy(-HALF_WIDTH, foot), xy(-HALF_WIDTH, 0), xy(HALF_WIDTH, 0), xy(HALF_WIDTH, foot)],
    lighten(rock, 0.35),
    2.5,
  );
}
