/** Chunky cars, about four metres long, which stand on their origin. */
import { type Diorama, Group, model, paired, type Part, part, setPose } from '@playloft/engine/3d';
import { darken } from '@playloft/engine/stage';

const GLASS = '#1f3566';
const TYRE = '#221f33';
const ON_ITS_SIDE = { turn: [Math.PI / 2, 0, 0] } as const;

/** A cabin is given by its middle, its length and its height. */
const BODIES = {
  hatch: { length: 3.6, waist: 1.05, cabin: [-0.4, 2.4, 0.75], wheel: 0.9, wing: 0 },
  coupe: { length: 4.2, waist: 0.98, cabin: [-0.3, 2.3, 0.62], wheel: 0.92, wing: 1.42 },
  muscle: { length: 4.6, waist: 1.1, cabin: [-0.6, 2.1, 0.58], wheel: 1.04, wing: 1.2 },
  wedge: { length: 4.4, waist: 0.86, cabin: [0.1, 2.3, 0.52], wheel: 0.9, wing: 1.4 },
  van: { length: 4.2, waist: 1.25, cabin: [-0.2, 3.6, 0.9], wheel: 0.92, wing: 0 },
  pickup: { length: 4.5, waist: 1.25, cabin: [0.35, 1.9, 0.75], wheel: 1.2, wing: 0 },
  roadster: { length: 4, waist: 1, cabin: [0.75, 0.3, 0.4], wheel: 1.15, wing: 0 },
} as const;

export interface CarStyle {
  body: keyof typeof BODIES;
  paint: string;
  trim: string;
  /** A driver, a roof sign or a load. */
  extras?: readonly Part[];
}

function shellOf({ body, paint, trim, extras = [] }: CarStyle): Part[] {
  const { length, waist, cabin, wheel, wing } = BODIES[body];
  const [middle, span, tall] = cabin;
  const end = length / 2;
  const lit = { glow: 0.22 };
  const roof = [
    part('cushion', paint, [span * 0.8, 0.2, 1.52], [middle, waist + tall - 0.04, 0], lit),
    part('box', trim, [span * 0.62, 0.04, 0.44], [middle, waist + tall + 0.05, 0], lit),
    part('box', paint, [0.18, tall, 1.72], [middle - 0.15, waist + tall / 2 - 0.16, 0], lit),
  ];
  const spoiler = [
    part('box', trim, [0.55, 0.08, 2], [0.2 - end, wing, 0], { turn: [0, 0, -0.15], ...lit }),
    ...paired(
      part(
        'box',
        TYRE,
        [0.2, wing - waist + 0.2, 0.08],
        [0.3 - end, (wing + waist) / 2 - 0.1, 0.6],
      ),
    ),
  ];
  return [
    part('cushion', paint, [length, waist - 0.26, 1.95], [0, waist / 2 + 0.13, 0], lit),
    part('box', trim, [length * 0.72, 0.04, 0.44], [0, waist - 0.01, 0], lit),
    part('cushion', GLASS, [span, 2 * tall, 1.68], [middle, waist, 0], { glow: 0.25 }),
    part('box', darken(paint, 0.6), [length * 0.98, 0.2, 1.6], [0, 0.36, 0]),
    part('box', '#ffffff', [length + 0.06, 0.2, 0.5], [0, 0.52, 0], { glow: 0.4 }),
    ...paired(
      part('drum', '#fff6c8', [0.34, 0.5, 0.38], [end - 0.26, waist - 0.28, 0.52], {
        turn: [0, 0, Math.PI / 2],
        glow: 1,
      }),
      part('box', '#ff2d4a', [0.3, 0.17, 0.44], [0.16 - end, waist - 0.28, 0.5], { glow: 1 }),
      ...[-0.3, 0.3].map((share) =>
        part(
          'dome',
          paint,
          [wheel * 1.3, wheel * 0.7, 0.86],
          [share * length, wheel * 0.76, 0.8],
          lit,
        ),
      ),
    ),
    ...(body === 'roadster' ? [] : roof),
    ...(wing ? spoiler : []),
    ...extras,
  ];
}

function wheelOf({ body, trim }: CarStyle): Part[] {
  const { wheel } = BODIES[body];
  return [
    part('drum', TYRE, [wheel, 0.46, wheel], [0, 0, 0], ON_ITS_SIDE),
    part('drum', '#e4e8f5', [wheel * 0.58, 0.5, wheel * 0.58], [0, 0, 0], {
      ...ON_ITS_SIDE,
      glow: 0.3,
    }),
    part('box', trim, [wheel * 0.5, 0.12, 0.53]),
  ];
}

function hubsOf({ body }: CarStyle): { x: number; y: number; z: number }[] {
  const { length, wheel } = BODIES[body];
  return [0.3, -0.3].flatMap((share) =>
    [-0.94, 0.94].map((z) => ({ x: share * length, y: wheel / 2, z })),
  );
}

/** In one piece, for traffic, ghosts and pictures. */
export function carOf(style: CarStyle): Part[] {
  const wheels = hubsOf(style).flatMap(({ x, y, z }) =>
    wheelOf(style).map((piece): Part => ({ ...piece, at: [x, y, z] })),
  );
  return [...shellOf(style), ...wheels];
}

export interface Stance {
  /** Radians from the way that its `mount` faces. */
  yaw?: number;
  /** The front wheels' angle. */
  lock: number;
  /** The body's sway on its springs. */
  roll: number;
  pitch: number;
  /** How far it has rolled. */
  metres: number;
}

export interface Car {
  /** Give this its pose. */
  mount: Group;
  /** What turns with the car. */
  chassis: Group;
  stand(stance: Stance): void;
}

export function addCar(diorama: Diorama, style: CarStyle): Car {
  const [mount, chassis] = [new Group(), new Group()];
  diorama.scene.add(mount.add(chassis));
  const shell = diorama.add(model(shellOf(style)), {
    finish: 'glossy',
    castsShadow: true,
    parent: chassis,
  });
  const wheels = diorama.flock(model(wheelOf(style)), 4, { castsShadow: true, parent: chassis });
  const hubs = hubsOf(style);
  return {
    mount,
    chassis,
    stand({ yaw = 0, lock, roll, pitch, metres }) {
      setPose(chassis, { x: 0, y: 0, z: 0, yaw });
      setPose(shell, { x: 0, y: 0, z: 0, roll, pitch });
      wheels.show(hubs.map((hub) => ({ ...hub, yaw: hub.x > 0 ? lock : 0, pitch: -metres })));
    },
  };
}
