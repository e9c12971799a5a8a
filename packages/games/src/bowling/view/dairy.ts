/** The barn and its lane. The scene's x runs down the lane, and its z to the right. */
import {
  createDiorama,
  createMesher,
  type Diorama,
  model,
  paired,
  type Part,
  part,
  type Point,
  type Pose,
} from '@playloft/engine/3d';
import { at, PI, range, type Vec } from '@playloft/engine/rules';
import { blend } from '@playloft/engine/stage';
import { BACK_ROW, type Bottle, type Deck, GUTTER, HALF_WIDTH, PIT, RADII, STRIPS } from '../lane';
import type { BallId } from '../match';
import { ballOf, BOTTLE, BOTTLE_HEIGHT, CHURN, COW_BODY, COW_HEAD } from './things';

const SOFT = { glow: 0.3 };
const EDGE = HALF_WIDTH + GUTTER;
const BARN = 8;
const STRIP = (2 * HALF_WIDTH) / STRIPS;
const SHADES = 6;
const WOOD = '#c9803f';
const PARTY = ['#f2384a', '#ffd23f', '#1f9bf0', '#35d07a'];
/** Each serves five games. */
const PAINTS = ['#d9453a', '#2f8fb5', '#3f9e5a', '#7a4fc2'];
const STALLS = [9, 17, 25, 33, 40];

export interface Dairy {
  diorama: Diorama;
  show(deck: Deck, ball: (Vec & { seat: number }) | undefined, cheer: number, timeMs: number): void;
}

export function pointAt({ x, y }: Vec, height = 0): Point {
  return { x: y, y: height, z: x };
}

function barnOf(paint: string): Part[] {
  const length = PIT + 14;
  const middle = PIT - length / 2;
  return [
    ...range(STRIPS).map((board) =>
      part(
        'box',
        blend(WOOD, '#e0a05c', ((board * 7) % 5) / 5),
        [length, 0.4, STRIP],
        [middle, -0.2, STRIP * (board + 0.5) - HALF_WIDTH],
        { glow: 0.2 },
      ),
    ),
    part('box', '#25203f', [0.14, 0.03, 2 * HALF_WIDTH], [0.9, 0.02, 0]),
    ...range(5).map((arrow) =>
      part(
        'gem',
        '#8a3d1f',
        [1.1, 0.07, 0.2],
        [9 - 0.7 * Math.abs(arrow - 2), 0.02, 0.7 * (arrow - 2)],
      ),
    ),
    part('box', '#1a1230', [0.4, 6, 2 * EDGE + 1], [PIT + 2, 0, 0]),
    part('box', '#1a1230', [4, 0.2, 2 * EDGE], [PIT + 1, -1.5, 0]),
    ...range(17).map((plank) =>
      part(
        'box',
        blend(paint, '#25203f', 0.1 * (plank % 2)),
        [0.4, Math.abs(plank - 8) < 4 ? 10 : 13, 1],
        [PIT - 0.6, Math.abs(plank - 8) < 4 ? 7.9 : 6.4, plank - 8],
        SOFT,
      ),
    ),
    part('box', '#fff6e8', [0.6, 0.4, 2 * EDGE + 1.4], [PIT - 0.8, 2.95, 0], { glow: 0.6 }),
    part('drum', '#fff6e8', [3.2, 0.3, 3.2], [PIT - 0.9, 5.6, 0], {
      turn: [0, 0, PI / 2],
      glow: 0.6,
    }),
    part('drum', '#8fdcff', [2.7, 0.4, 2.7], [PIT - 0.9, 5.6, 0], {
      turn: [0, 0, PI / 2],
      glow: 1,
    }),
    ...[0, PI / 2].map((turn) =>
      part('box', '#fff6e8', [0.5, 2.8, 0.14], [PIT - 1, 5.6, 0], {
        turn: [turn, 0, 0],
        glow: 0.6,
      }),
    ),
    ...range(9).map((bulb) =>
      part('pebble', '#ffe27a', 0.3, [PIT - 1.2, 2.95, 0.8 * (bulb - 4)], { glow: 1 }),
    ),
    ...paired(
      part('box', '#5e3d4a', [length, 0.2, GUTTER], [middle, -0.45, HALF_WIDTH + GUTTER / 2]),
      part('box', '#fff6e8', [length, 0.7, 0.25], [middle, -0.1, EDGE + 0.12], SOFT),
      part('box', '#fff6e8', [0.6, 3, 0.4], [PIT - 0.8, 1.4, EDGE + 0.5], { glow: 0.6 }),
      part('box', paint, [6, 1.5, 0.2], [PIT - 2, 0.6, EDGE + 0.2], SOFT),
      part('box', '#e6be62', [length, 0.4, BARN - EDGE], [middle, -0.3, (BARN + EDGE) / 2 + 0.2], {
        glow: 0.2,
      }),
      ...range(20).map((plank) =>
        part(
          'box',
          blend(paint, '#25203f', 0.08 + 0.1 * (plank % 2)),
          [3, 13, 0.3],
          [PIT - 3 * plank - 1.5, 6.4, BARN],
          SOFT,
        ),
      ),
      ...[0.7, 1.4].map((y) =>
        part('box', '#fff6e8', [PIT - 8, 0.2, 0.1], [PIT / 2 - 2, y, EDGE + 1], SOFT),
      ),
      ...STALLS.flatMap((x) => [
        part('box', '#7a4a2b', [0.45, 9, 0.45], [x - 4, 4.4, EDGE + 1.2], SOFT),
        part('pebble', '#ffe9a0', [0.55, 0.75, 0.55], [x - 4.4, 4.2, EDGE + 0.9], { glow: 1 }),
        part('cushion', '#ffd96b', [2, 1.2, 1.4], [x - 2.6, 0.5, EDGE + 2.2], SOFT),
        part('box', '#bfeaff', [2.6, 2, 0.5], [x, 5, BARN], { glow: 1 }),
      ]),
    ),
    ...STALLS.flatMap((x) => [
      part('box', '#7a4a2b', [0.5, 0.5, 2 * BARN], [x - 4, 8.8, 0], SOFT),
      ...range(9).map((flag) =>
        part(
          'pyramid',
          at(PARTY, (flag + x) % 4),
          [0.05, 0.8, 0.75],
          [x - 4.3, 7.4 + 0.05 * (flag - 4) ** 2, 0.92 * (flag - 4)],
          { turn: [PI, 0, 0], glow: 0.6 },
        ),
      ),
    ]),
  ];
}

function poseOf(bottle: Bottle, cheer: number, timeMs: number): Pose {
  if (bottle.down === null)
    return {
      ...pointAt(bottle, BOTTLE_HEIGHT / 2),
      yaw: PI,
      roll: 0.035 * cheer * Math.sin(timeMs / 40 + 5 * bottle.x),
    };
  const { down, velocity } = bottle;
  const tipped = Math.min(1, down / 7);
  const hop =
    Math.max(0, Math.sin((Math.min(down, 26) * PI) / 26)) *
    Math.min(1, Math.hypot(velocity.x, velocity.y) / 16);
  const drop = bottle.y > PIT ? 1.4 : Math.abs(bottle.x) > HALF_WIDTH + 0.2 ? 0.3 : 0;
  return {
    ...pointAt(bottle, (BOTTLE_HEIGHT / 2) * (1 - tipped) + RADII.bottle * tipped + hop - drop),
    yaw:
      Math.atan2(velocity.x, velocity.y) + 3 * (1 - Math.exp(-down / 25)) * Math.sign(velocity.x),
    pitch: (-PI / 2) * tipped - 0.8 * hop,
  };
}

export function buildDairy(
  stage: Parameters<typeof createDiorama>[0],
  level: number,
  ballIds: readonly BallId[],
): Dairy {
  const diorama = createDiorama(stage, {
    zenith: '#4a2b3a',
    horizon: '#5e3540',
    sunlight: '#fff0d1',
    shade: '#ffe9dc',
    fogMetres: 260,
  });
  const mesher = createMesher();
  const stalls = STALLS.flatMap((x) =>
    [-1, 1].map((side) => ({
      x: x + side,
      y: 0,
      z: side * (EDGE + 1.7),
      yaw: -side * (PI / 2 + 0.5),
      scale: 0.85,
    })),
  );
  mesher.add(barnOf(at(PAINTS, Math.floor((level - 1) / 5))));
  for (const stall of stalls) mesher.add(COW_BODY, stall);
  diorama.add(mesher.geometry());
  const heads = diorama.flock(model(COW_HEAD), stalls.length);
  const bottles = diorama.flock(model(BOTTLE), 24, { castsShadow: true, finish: 'glossy' });
  const churns = diorama.flock(model(CHURN), 3, { castsShadow: true, finish: 'glossy' });
  const balls = ballIds.map((id) =>
    diorama.flock(model(ballOf(id)), 1, { castsShadow: true, finish: 'glossy' }),
  );
  const butters = range(SHADES).map((shade) =>
    diorama.flock(
      model([
        part(
          'box',
          blend('#d9964a', '#fff07a', (shade + 1) / SHADES),
          [1, 0.02, STRIP],
          [0.5, 0, 0],
          { glow: 0.45 },
        ),
      ]),
      STRIPS,
    ),
  );

  return {
    diorama,
    show(deck, ball, cheer, timeMs) {
      bottles.show(
        deck.bottles.map((bottle) => poseOf(bottle, ball && ball.y > 15 ? 1 : 0, timeMs)),
      );
      churns.show(deck.churns.map((churn) => pointAt(churn)));
      const isLow = ball && Math.abs(ball.x) > HALF_WIDTH;
      const height = RADII.ball - (isLow ? 0.35 : 0) - 1.4 * Math.max(0, (ball?.y ?? 0) - PIT);
      balls.forEach((flock, seat) =>
        flock.show(
          ball?.seat === seat
            ? [{ ...pointAt(ball, height), pitch: -ball.y, scale: RADII.ball }]
            : [],
        ),
      );
      const strips = deck.butter.map((depth, strip) => ({
        shade: Math.round(depth * SHADES) - 1,
        x: 1,
        y: 0,
        z: STRIP * (strip + 0.5) - HALF_WIDTH,
        stretch: deck.reach * BACK_ROW - 1,
      }));
      butters.forEach((flock, shade) =>
        flock.show(strips.filter((strip) => strip.shade === shade)),
      );
      heads.show(
        stalls.map((stall, index) => {
          // They follow the ball with their eyes, and toss their heads for a strike.
          const yaw = Math.atan2(-stall.z, Math.min(3, Math.max(-9, (ball?.y ?? 0) - stall.x)));
          return {
            ...stall,
            y: 2.2 + 0.35 * cheer * Math.abs(Math.sin(timeMs / 150 + index)),
            yaw,
            pitch: 0.35 * cheer - 0.1 + 0.05 * Math.sin(timeMs / 350 + index),
          };
        }),
      );
    },
  };
}
