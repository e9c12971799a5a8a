/** All that moves in the clock. */
import {
  type Diorama,
  Group,
  model,
  paired,
  type Part,
  part,
  type Pose,
  setPose,
} from '@playloft/engine/3d';
import { at, createRng, PI, range } from '@playloft/engine/rules';
import { createPoise, leaping, type Stance } from '../../kits/figures/view/stances';
import { createTroupe } from '../../kits/figures/view/troupe';
import { WHEEL } from '../bike';
import { courseOf, PENDULUM, PRESS, strokeAt, swingAt } from '../course';
import type { Bike, BikeId, State } from '../state';
import { WRECK_TICKS } from '../trial';
import { BRASS, frameOf, KEY, RIDER, TYRE, UPRIGHT, wholeBikeOf } from './garage';
import { buildWorks, gearOf, HALF_DEPTH, heightNear } from './works';

const SOFT = { glow: 0.35 };
const RED = '#e5303f';
const DEPTH = 2 * HALF_DEPTH;

const STAMP: Part[] = [
  part('box', RED, [2 * PRESS.half, 1.3, DEPTH], [0, 1.1, 0], SOFT),
  part('drum', '#d5dcec', [0.8, 5, 0.8], [0, 4.2, 0], SOFT),
  part('box', '#ffd23f', [2 * PRESS.half + 0.1, 0.25, DEPTH + 0.1], [0, 1.7, 0], SOFT),
  ...[-0.95, 0, 0.95].flatMap((x) =>
    paired(
      part('pyramid', '#ffffff', [0.8, 0.5, 1.4], [x, 0.25, 1], { turn: [PI, 0, 0], ...SOFT }),
    ),
  ),
];
const BOB: Part[] = [
  part('box', BRASS, [0.22, PENDULUM.length, 0.22], [0, -PENDULUM.length / 2, 0], SOFT),
  part('ball', RED, 2 * PENDULUM.bob, [0, -PENDULUM.length, 0], SOFT),
  part(
    'drum',
    BRASS,
    [2.2 * PENDULUM.bob, 0.3, 2.2 * PENDULUM.bob],
    [0, -PENDULUM.length, 0],
    SOFT,
  ),
];
/** From its hinge, along x. */
const leaf = (metres: number, color: string): Part[] =>
  range(metres).map((plank) =>
    part('box', plank % 2 ? '#ffffff' : color, [1, 0.4, DEPTH], [plank + 0.5, -0.2, 0], SOFT),
  );
const lampOf = (light: string, glow: number): Part[] => [
  part('post', '#2b2745', [0.2, 3, 0.2], [0, 1.5, 0]),
  part('ball', light, 0.8, [0, 3.2, 0], { glow }),
  part('cone', BRASS, [0.9, 0.4, 0.9], [0, 3.7, 0], SOFT),
];
const BELL: Part[] = [
  part('dome', BRASS, [2.6, 4.4, 2.6], [0, -2.3, 0], { glow: 0.5 }),
  part('drum', '#ff9a1f', [3, 0.3, 3], [0, -2.3, 0], { glow: 0.5 }),
  part('pebble', RED, 0.7, [0, -2.7, 0], SOFT),
];

export interface Scene {
  diorama: Diorama;
  show(
    state: State,
    bike: Bike,
    ticks: number,
    time: { timeMs: number; elapsedMs: number },
    ghost?: Bike,
  ): void;
}

function astride(lean: number, sag: number): Stance {
  const arm = [1.35 + 0.1 * lean, 0.45 + 0.4 * lean, 0.2] as const;
  const leg = [1 + sag, 1.3 + 2 * sag, 0.35] as const;
  return {
    lift: -0.5 * sag,
    lean: 0.4 + 0.42 * lean + sag,
    twist: 0.35,
    nod: -0.3 - 0.2 * lean,
    arms: [arm, arm],
    legs: [leg, leg],
  };
}

export function buildScene(
  stage: Parameters<typeof buildWorks>[0],
  level: number,
  id: BikeId,
): Scene {
  const course = courseOf(level);
  const { spans, traps, checkpoints, finish } = course;
  const diorama = buildWorks(stage, level, course);
  const mount = new Group();
  diorama.scene.add(mount);
  diorama.add(model(frameOf(id)), { finish: 'glossy', castsShadow: true, parent: mount });
  const key = diorama.add(model(KEY), { parent: mount });
  const tyres = diorama.flock(model(TYRE), 2, { castsShadow: true, parent: mount });
  const rider = createTroupe(diorama, RIDER, 1, { castsShadow: true, parent: mount });
  const shade = diorama.flock(model(wholeBikeOf(id)), 1, { finish: 'glassy' });
  const flockOf = (parts: Part[], most: number): ((poses: Pose[]) => void) =>
    diorama.flock(model(parts), most).show;
  const [stamps, bobs, leaves] = [flockOf(STAMP, 6), flockOf(BOB, 3), flockOf(leaf(4, RED), 6)];
  const lifts = flockOf(
    [...leaf(7, '#2f8bff'), part('drum', '#d5dcec', [1, 30, 1], [3.5, -15.3, 0], SOFT)],
    3,
  );
  const slats = flockOf(
    paired(
      part('box', '#ffd23f', [0.3, 0.06, 1.7], [0, 0.02, 0.7], { turn: [0, 0.6, 0], glow: 0.7 }),
    ),
    26,
  );
  const [litLamps, darkLamps] = [
    flockOf(lampOf('#7dff9a', 1), 3),
    flockOf(lampOf('#e6e0ff', 0.2), 4),
  ];
  const gears = [flockOf(gearOf(BRASS, 12), 10), flockOf(gearOf('#e07a4d', 10), 10)];
  const bell = diorama.add(model(BELL));
  diorama.scatter(
    model([
      part('box', '#2b2745', [0.4, 7, 0.4], [0, 3.5, -HALF_DEPTH]),
      part('drum', '#2b2745', [0.4, 2.4, 0.4], [0, 6.8, -0.8], { turn: UPRIGHT }),
    ]),
    [{ ...finish, z: 0 }],
  );

  const rng = createRng(level);
  // They come in pairs that mesh.
  const wheelwork = range(Math.round(finish.x / 15) + 3).flatMap((pair) => {
    const first = {
      x: 15 * pair - 12,
      y: heightNear(course, 15 * pair - 12) + rng.range(-10, -5),
      z: -rng.range(15, 24),
      scale: rng.range(4, 5.6),
      way: 1,
    };
    const [angle, scale] = [rng.range(-0.6, 1), (first.scale * 10) / 12 / 1.3];
    const reach = 1.02 * (first.scale + scale);
    return [
      first,
      {
        ...first,
        x: first.x + reach * Math.cos(angle),
        y: first.y + reach * Math.sin(angle),
        scale,
        way: -1.2,
      },
    ];
  });
  const axles = flockOf([part('box', '#8a6a7a', [0.7, 60, 0.7], [0, -30, -1], SOFT)], 20);
  const poise = createPoise(70);

  return {
    diorama,
    show(state, bike, ticks, { timeMs, elapsedMs }, ghost) {
      const isNear = ({ x }: { x: number }): boolean => x > bike.x - 30 && x < bike.x + 75;
      const wreck = state.wreckTicks > 0 ? 1 - state.wreckTicks / WRECK_TICKS : 0;
      const sag = Math.min(WHEEL.travel, (bike.sag[0] + bike.sag[1]) / 2);
      setPose(mount, {
        x: bike.x + 2 * wreck,
        y: bike.y + 9 * wreck * (1 - 1.6 * wreck),
        z: 7 * wreck,
        pitch: bike.angle + 5 * wreck,
        roll: 2 * wreck,
      });
      setPose(key, { x: -0.9, y: 0.4, z: 0, roll: bike.x + timeMs / 400 });
      tyres.show(
        [-1, 1].map((end, wheel) => ({
          x: end * WHEEL.base,
          y: Math.min(WHEEL.travel, at(bike.sag, wheel)) - WHEEL.drop,
          z: 0,
          pitch: -bike.x / WHEEL.radius,
        })),
      );
      const stance = wreck > 0 ? leaping(-1) : astride(state.controls?.lean ?? 0, sag);
      rider.show([{ x: -0.28, y: -0.16 + 2.5 * wreck, z: 0, stance: poise(stance, elapsedMs) }]);
      shade.show(ghost ? [{ x: ghost.x, y: ghost.y, z: -1, pitch: ghost.angle }] : []);

      const trapsOf = (wanted: string): typeof traps =>
        traps.filter((trap) => trap.kind === wanted && isNear(trap));
      const spansOf = (wanted: string): typeof spans =>
        spans.filter((span) => span.surface === wanted && isNear(span.from));
      stamps(
        trapsOf('press').map(({ x, y, lead }) => ({
          x,
          y: y + PRESS.lift * (1 - strokeAt(ticks + lead)),
          z: 0,
        })),
      );
      bobs(
        trapsOf('pendulum').map(({ x, y, lead }) => ({
          x,
          y: y + PENDULUM.pivot,
          z: 0,
          roll: swingAt(ticks + lead),
        })),
      );
      leaves(
        spansOf('trapdoor').flatMap(({ from, to, key: lead }) => {
          // It rattles before it drops.
          const pitch =
            -1.5 * strokeAt(ticks + lead) +
            0.03 * strokeAt(ticks + lead + 24) * Math.sin(timeMs / 30);
          return [
            { ...from, z: 0, pitch },
            { ...to, z: 0, yaw: PI, pitch },
          ];
        }),
      );
      lifts(
        spansOf('lift').map(({ from, key: lift }) => ({
          x: from.x,
          y: from.y + at(state.lifts, lift),
          z: 0,
        })),
      );
      slats(
        spansOf('belt').flatMap(({ from }) =>
          range(12).map((slat) => ({
            x: from.x + 25 - 2 * (slat + ((ticks / 17) % 1)),
            y: from.y,
            z: 0,
          })),
        ),
      );
      const lamps = checkpoints.map((spot) => ({ ...spot, z: 0.2 - HALF_DEPTH }));
      litLamps(lamps.slice(0, state.checkpoints).filter(isNear));
      darkLamps(lamps.slice(state.checkpoints).filter(isNear));
      // The wheels turn with the race's own time, so a flip sends them backwards.
      const turned = (ticks - state.wound) / 90 + (state.controls ? 0 : timeMs / 1500);
      gears.forEach((show, kind) =>
        show(
          wheelwork
            .filter((gear, index) => index % 2 === kind && isNear(gear))
            .map((gear) => ({ ...gear, pitch: gear.way * turned })),
        ),
      );
      axles(wheelwork.filter(isNear).map(({ x, y, z }) => ({ x, y, z })));
      setPose(bell, {
        x: finish.x,
        y: finish.y + 6.8,
        z: 0,
        pitch: (bike.x >= finish.x ? 0.6 : 0.08) * Math.sin(timeMs / 160),
      });
    },
  };
}
