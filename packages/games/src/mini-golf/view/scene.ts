/** All that moves on a hole, and the camera that takes it in. */
import {
  type Diorama,
  model,
  paired,
  type Part,
  part,
  type Pose,
  setPose,
  type Shot,
} from '@playloft/engine/3d';
import { at, PI, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import { type Size, xy } from '@playloft/engine/stage';
import type { Stance } from '../../kits/figures/view/stances';
import { createTroupe } from '../../kits/figures/view/troupe';
import { PADDLE_METRES, paddleAngle, RADIUS, sailAngle } from '../ball';
import { CELL, type Green, greenOf, spotsOf } from '../green';
import type { Golfer } from '../match';
import { buildOf, CAST, PUTTER } from './golfers';
import { buildIsland, onGreen } from './island';

const SOFT = { glow: 0.35 };
const GOLFER_SCALE = 1.5;
const CLOVER: Part[] = [
  ...range(4).flatMap((leaf) =>
    [-0.24, 0.24].map((lobe) =>
      part(
        'pebble',
        '#ffe23d',
        [0.36, 0.12, 0.36],
        [0.5 * Math.cos((leaf * TAU) / 4 + lobe), 0, 0.5 * Math.sin((leaf * TAU) / 4 + lobe)],
        { glow: 0.7 },
      ),
    ),
  ),
  ...[0, PI / 2].flatMap((turn) =>
    [-0.28, 0.28].map((out) =>
      part('gem', '#ffd21f', [0.7, 0.14, 0.42], [out * Math.cos(turn), 0, out * Math.sin(turn)], {
        turn: [0, turn, 0],
        glow: 0.7,
      }),
    ),
  ),
  part('box', '#c99a14', [0.8, 0.05, 0.07], [0.32, -0.03, 0.32], {
    turn: [0, -PI / 4, 0],
    glow: 0.7,
  }),
];
const SAILS: Part[] = [
  ...range(4).flatMap((sail) => {
    const turn = (sail * TAU) / 4;
    const along = (color: string, size: [number, number, number], out: number): Part =>
      part('box', color, size, [0, out * Math.cos(turn), out * Math.sin(turn)], {
        turn: [turn, 0, 0],
        ...SOFT,
      });
    return [
      along(sail % 2 ? '#ffd23f' : '#3d8bff', [0.06, 1.35, 0.72], 1.15),
      along('#9a5b2e', [0.16, 1.9, 0.1], 0.95),
      ...[0.5, 0.93, 1.37, 1.8].map((out) => along('#ffffff', [0.11, 0.06, 0.78], out)),
    ];
  }),
  part('ball', '#f2384a', 0.42, [0, 0, 0], SOFT),
];
const PADDLE: Part[] = [
  ...range(5).map((band) =>
    part(
      'box',
      band % 2 ? '#ffffff' : '#f2384a',
      [0.4 * PADDLE_METRES, 0.5, 0.2],
      [0.4 * PADDLE_METRES * (band - 2), 0.3, 0],
      SOFT,
    ),
  ),
  part('drum', '#ffd23f', [0.34, 0.8, 0.34], [0, 0.4, 0], SOFT),
];

export interface Moment {
  seat: number;
  /** Where the golfer stands to the ball, and the way that she putts. */
  lie: Vec;
  aim: number;
  swing: number;
  stance: Stance;
  ball: Vec;
  /** From 0 to 1, as the ball drops into the cup. */
  sunk: number;
  hasClover: boolean;
  beat: number;
  timeMs: number;
}

export interface Scene {
  hole: number;
  diorama: Diorama;
  show(moment: Moment): void;
}

/** The whole hole, from the tee on an upright screen and from its side on a wide one. */
export function shotOf({ columns, rows }: Green, { width, height }: Size): Shot {
  const [across, along] = [CELL * columns, CELL * rows];
  const isUpright = height > width;
  const [wide, deep] = isUpright ? [across + 2, along] : [along + 3, across];
  const metres =
    Math.max(wide / width, (0.86 * deep + 3) / (height - 60)) * Math.hypot(width, height) * 1.04;
  const to = {
    x: across / 2 - (isUpright ? 0 : 0.2),
    y: 0.4,
    z: along / 2 - (isUpright ? 0.3 : 0),
  };
  const back = 0.58 * metres;
  return {
    from: { x: to.x + (isUpright ? 0 : back), y: 0.82 * metres, z: to.z + (isUpright ? back : 0) },
    to,
    degrees: 54,
  };
}

export function buildScene(
  stage: Parameters<typeof buildIsland>[0],
  hole: number,
  golfers: readonly Golfer[],
): Scene {
  const green = greenOf(hole);
  const diorama = buildIsland(stage, hole);
  const flockOf = (parts: Part[], most: number): ((poses: Pose[]) => void) =>
    diorama.flock(model(parts), most, { castsShadow: true }).show;
  const troupes = golfers.map((golfer) => createTroupe(diorama, buildOf(golfer)));
  const balls = golfers.map((golfer) =>
    flockOf(
      [
        part('ball', '#ffffff', 2 * RADIUS, [0, 0, 0], { glow: 0.5 }),
        part(
          'ball',
          CAST[golfer].color,
          [2.06 * RADIUS, 2.06 * RADIUS, 0.7 * RADIUS],
          [0, 0, 0],
          SOFT,
        ),
      ],
      1,
    ),
  );
  const [putter, clover, sails, paddles] = [
    flockOf(PUTTER, 1),
    flockOf(CLOVER, 1),
    flockOf(SAILS, 2),
    flockOf(PADDLE, 2),
  ];
  const slats = flockOf(
    paired(
      part('box', '#ffd23f', [0.16, 0.02, 0.8], [0, 0.02, 0.28], {
        turn: [0, -0.65, 0],
        glow: 0.7,
      }),
    ),
    24,
  );
  const ripples = diorama.flock(
    model([part('ring', '#bfe9ff', [1, 0.2, 1], [0, 0.02, 0], { glow: 1 })]),
    20,
  ).show;
  const flag = diorama.add(
    model([
      part('post', '#ffffff', [0.1, 2.2, 0.1], [0, 1.1, 0], SOFT),
      part('pyramid', '#f2283f', [0.7, 1.1, 0.06], [0.55, 1.85, 0], {
        turn: [0, 0, -PI / 2],
        glow: 0.6,
      }),
    ]),
    { castsShadow: true },
  );

  return {
    hole,
    diorama,
    show({ seat, lie, aim, swing, stance, ball, sunk, hasClover, beat, timeMs }) {
      const facing = aim + PI / 2;
      const stand = (metres: number, lift: number): Pose => ({
        ...onGreen(
          green,
          vec.add(vec.subtract(lie, vec.fromAngle(facing, metres)), vec.fromAngle(aim, -0.42)),
        ),
        y: onGreen(green, lie, lift).y,
        yaw: facing,
        scale: GOLFER_SCALE,
      });
      troupes.forEach((troupe, index) =>
        troupe.show(index === seat ? [{ ...stand(1.6, 0), stance }] : []),
      );
      putter(sunk > 0 ? [] : [{ ...stand(0.95, 1.32), roll: -0.8 * swing }]);
      const spot = vec.mix(ball, green.cup, Math.min(1, 3 * sunk));
      balls.forEach((show, index) =>
        show(
          index === seat && sunk < 1
            ? [
                {
                  ...onGreen(green, spot, RADIUS * (1 - 2.4 * sunk)),
                  pitch: -spot.x / RADIUS,
                  roll: spot.y / RADIUS,
                },
              ]
            : [],
        ),
      );
      clover(
        hasClover
          ? []
          : [
              {
                ...onGreen(green, green.clover, 0.3 + 0.08 * Math.sin(timeMs / 260)),
                yaw: timeMs / 800,
              },
            ],
      );
      sails(
        spotsOf(green, 'M').map((mill) => ({
          ...onGreen(green, xy(mill.x, mill.y + 0.78), 1.95),
          yaw: PI / 2,
          roll: sailAngle(beat),
        })),
      );
      paddles(green.paddles.map((hub) => ({ ...onGreen(green, hub), yaw: paddleAngle(beat) })));
      slats(
        [-1, 1].flatMap((way) =>
          spotsOf(green, at(['<', '', '>'], way + 1)).flatMap(({ x, y }) =>
            [-0.85, 0].map((offset) => ({
              ...onGreen(green, xy(x + way * (offset + 0.85 * ((timeMs / 500) % 1)), y)),
              yaw: way > 0 ? 0 : PI,
            })),
          ),
        ),
      );
      ripples(
        spotsOf(green, '~').map((pond, index) => ({
          ...onGreen(green, pond),
          scale: 1.7 * ((timeMs / 2600 + 0.37 * index) % 1),
        })),
      );
      // The flag lifts out of the way of a ball that comes near.
      setPose(flag, {
        ...onGreen(green, green.cup, Math.max(0, 1 - 0.4 * vec.distance(ball, green.cup))),
        yaw: -0.7 + 0.25 * Math.sin(timeMs / 400),
      });
    },
  };
}
