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
import { inShape } from '../../kits/arcade/view/breadth';
import { dots, drawLayers, ellipse, type Layer } from '../../kits/arcade/view/layers';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { mirrored, outlined } from '../../kits/arcade/view/toon';
import { FLOOR_Y, HALF_WIDTH } from '../state';

/** One for every five caves. */
const GROTTOS = [
  { air: '#35237a', rock: '#4a3596', light: '#5fe0ff' },
  { air: '#4d1c50', rock: '#7a3060', light: '#ffa14d' },
  { air: '#0f4658', rock: '#1c6a70', light: '#8dffb8' },
  { air: '#1c2a66', rock: '#34499e', light: '#ff9be0' },
  { air: '#3d1238', rock: '#6b2448', light: '#ffe14d' },
];

const SLEEPER: readonly Layer[] = [
  ['M-4 0v8M4 0v8', '#e8b090', 2],
  ['M-12 44l-2 16l11-8M12 44l2 16l-11-8', '#b8744a'],
  [ellipse(0, 42, 13, 11), '#b8744a'],
  ['M0 5Q22 12 16 34Q8 32 0 38Q-8 32-16 34Q-22 12 0 5z', '#d9608f'],
  ['M0 8V36M-9 44q3-3 6 0M3 44q3-3 6 0', '#4a2238', 1.4],
];

const TOADSTOOL: readonly Layer[] = [
  ['M-4 0l1-18h6l1 18z', '#fff0d4'],
  ['M-17-16q17-28 34 0z', '#ff7fb8'],
  [dots(2, [-7, -21], [5, -24]), '#ffffff'],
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
  inShape(pen, placement, () => {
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

/** A niche in the wall, where the bat's family sleeps over a bed of toadstools. */
function drawRoost(pen: Pen, rock: string, light: string): void {
  const hollow = 'M-72 50Q-90-20-56-58Q0-84 56-58Q90-20 72 50Q0 64-72 50z';
  shape(pen, hollow, { fill: darken(rock, 0.78), stroke: lighten(rock, 0.2), width: 5 });
  glow(pen, xy(0, 30), 80, light, 0.5);
  for (const [x, y, scale] of [
    [-40, -62, 0.8],
    [0, -70, 1.1],
    [40, -62, 0.7],
  ] as const)
    placed(pen, { x, y, scale }, () => drawLayers(pen, SLEEPER));
  for (const [x, scale] of [
    [-46, 0.7],
    [-24, 1],
    [40, 0.85],
  ] as const)
    placed(pen, { x, y: 54, scale }, () => drawLayers(pen, TOADSTOOL, [light, 0.45]));
  drawCluster(pen, { x: 12, y: 56, scale: 0.7 }, light);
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
    inShape(pen, { ...spot, angle: 6 * roll, scale: 0.8 + roll }, () =>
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
  mirrored(pen, () =>
    placed(pen, { x: HALF_WIDTH + 56, y: 340, scale: xy(0.62, 0.8) }, () =>
      drawRoost(pen, rock, light),
    ),
  );
  line(
    pen,
    [xy(-HALF_WIDTH, foot), xy(-HALF_WIDTH, 0), xy(HALF_WIDTH, 0), xy(HALF_WIDTH, foot)],
    lighten(rock, 0.35),
    2.5,
  );
}
