/** Robots, balls and the paint that they leave. */
import { type Diorama, model, part, type Pose } from '@playloft/engine/3d';
import { at, createRng, PI, range, TAU, vec } from '@playloft/engine/rules';
import type { Size, Underlay } from '@playloft/engine/stage';
import { cheering, running } from '../../kits/figures/view/stances';
import { type Actor, createTroupe } from '../../kits/figures/view/troupe';
import { raised } from '../../kits/outdoors/view/points';
import { CELL_METRES, heightAt, spotsOf } from '../arena';
import { MOST_FRIENDS } from '../paint';
import { isShielded, MAKES, WIND_UP_TICKS } from '../robots';
import { MOST_FOES } from '../rules';
import { arenaOf, type Ball, type Robot, type Spot, type State } from '../state';
import {
  BARREL,
  flierOf,
  GREY,
  HEART,
  KIT,
  OIL,
  PAINTS,
  PINK,
  robotOf,
  SCALES,
  SHIELD,
  splatOf,
} from './models';
import { buildVenue } from './venue';

export interface Scene {
  diorama: Diorama;
  /** Leaves paint where a ball went from `before` into something at `after`. */
  stain(after: Spot, before: Spot, scale?: number): void;
  /** `lag` is the share of a tick by which to draw things behind their places. */
  show(state: State, lag: number, timeMs: number): void;
}

const MOST_STAINS = 60;

function actorOf(robot: Robot, { isWon, player }: State, lag: number, timeMs: number): Actor {
  const { kind, step, angle, isAiming, id } = robot;
  const height =
    kind === 'flier' ? MAKES.flier.height - 0.45 + 0.1 * Math.sin(timeMs / 200 + id) : 0;
  const stride = running(timeMs / (kind === 'dasher' ? 55 : 110) + id, 0.6);
  const stance = isWon
    ? cheering(timeMs + 80 * id)
    : isAiming
      ? { ...stride, lean: 0, twist: 0, arms: [stride.arms[0], [1.5, 0.1, 0]] as const }
      : stride;
  // A friend shrinks as it comes near, so that it never blocks her view.
  const scale = robot.isFriend
    ? Math.min(SCALES[kind], 0.35 + vec.distance(robot, player) / 12)
    : SCALES[kind];
  return {
    ...raised(vec.subtract(robot, vec.scale(step, lag)), height),
    yaw: angle,
    scale,
    stance,
  };
}

function blotsOn({ coats, kind }: Robot, { x, y, z, yaw = 0, scale = 1 }: Actor): Pose[] {
  return range(Math.ceil((10 * coats) / MAKES[kind].coats)).map((blot) => {
    const out = vec.fromAngle(yaw + 1.3 * Math.sin(blot * 2.4), 0.24 * scale);
    const up = kind === 'flier' ? 0.1 + 0.05 * blot : 0.7 + ((blot * 0.37) % 0.95);
    return { x: x + out.x, y: y + up * scale, z: z + out.y, scale: 0.26 * scale };
  });
}

/** The paint of earlier matches, thrown from all over the floor. */
function stainAllOver(scene: Scene, level: number): void {
  const [rng, arena] = [createRng(level), arenaOf(level)];
  for (const _ of range(100)) {
    const step = vec.fromAngle(rng.range(0, TAU), 0.3);
    const drop = rng.pick([0, 0, 0.3]);
    let before = { ...rng.pick(spotsOf(arena, '.')), height: rng.range(0.9, 2.8) };
    const onward = (): Spot => ({ ...vec.add(before, step), height: before.height - drop });
    while (onward().height > heightAt(arena, onward())) before = onward();
    scene.stain(onward(), before, rng.range(0.9, 1.7));
  }
}

export function createScene(stage: { size: Size; underlay?: Underlay }, { level }: State): Scene {
  const diorama = buildVenue(stage, level);
  const flockOf = (
    parts: Parameters<typeof model>[0],
    most: number,
  ): ((poses: readonly Pose[]) => void) => diorama.flock(model(parts), most).show;
  const sides = [GREY, PINK].map((livery) => ({
    isFriend: livery === PINK,
    troupe: createTroupe(diorama, robotOf(livery), MOST_FOES),
    fliers: diorama.flock(model(flierOf(livery)), MOST_FOES, { castsShadow: true }),
  }));
  const kits = Object.entries(KIT).map(([kind, parts]) => ({
    kind,
    show: flockOf(parts, MOST_FOES + MOST_FRIENDS),
  }));
  const [shields, barrels, hearts] = [flockOf(SHIELD, 12), flockOf(BARREL, 4), flockOf(HEART, 4)];
  const paint = flockOf([part('pebble', PAINTS[0], 1, [0, 0, 0], { glow: 0.6 })], 130);
  const oil = flockOf(
    [
      part('pebble', OIL, 0.5),
      part('ring', '#ff4040', [0.62, 1, 0.62], [0, 0, 0], { turn: [0, 0, PI / 2], glow: 1 }),
    ],
    50,
  );
  const flares = flockOf([part('gem', '#ff5030', 1, [0, 0, 0], { glow: 1 })], MOST_FOES);
  const stains = PAINTS.map((color) => ({
    show: flockOf(splatOf(color), MOST_STAINS),
    poses: [] as Pose[],
  }));
  let stained = 0;

  const scene: Scene = {
    diorama,
    stain(after, before, scale = 1.1) {
      const edge = (metres: number): number => Math.round(metres / CELL_METRES) * CELL_METRES;
      const crosses = (axis: 'x' | 'y'): boolean =>
        Math.floor(after[axis] / CELL_METRES) !== Math.floor(before[axis] / CELL_METRES);
      const top = heightAt(arenaOf(level), after);
      stained += 1;
      // Each lies a hair further out than the last, so that two never flicker.
      const lift = 0.03 + 0.002 * (stained % 12);
      let pose: Pose = { ...raised(after, top + lift), yaw: stained, scale };
      if (before.height < top) {
        const out = crosses('x')
          ? { x: Math.sign(before.x - after.x), y: 0 }
          : { x: 0, y: Math.sign(before.y - after.y) };
        const face =
          out.x === 0 ? { x: after.x, y: edge(after.y) } : { x: edge(after.x), y: after.y };
        pose = {
          ...raised(vec.add(face, vec.scale(out, lift)), Math.min(after.height, top - 0.5)),
          yaw: vec.angleOf(out),
          pitch: -PI / 2,
          scale: top > 1 ? scale : 0.6,
        };
      }
      const layer = at(stains, stained % stains.length);
      layer.poses = [pose, ...layer.poses.slice(0, MOST_STAINS - 1)];
      layer.show(layer.poses);
    },
    show(state, lag, timeMs) {
      const cast = state.robots.map((robot) => ({
        robot,
        actor: actorOf(robot, state, lag, timeMs),
      }));
      const actors = (is: (robot: Robot) => boolean): Actor[] =>
        cast.filter(({ robot }) => is(robot)).map(({ actor }) => actor);
      for (const { isFriend, troupe, fliers } of sides) {
        troupe.show(actors((robot) => robot.isFriend === isFriend && robot.kind !== 'flier'));
        fliers.show(actors((robot) => robot.isFriend === isFriend && robot.kind === 'flier'));
      }
      for (const { kind, show } of kits) show(actors((robot) => robot.kind === kind));
      shields(actors(isShielded));
      const foes = cast.filter(({ robot }) => !robot.isFriend);
      flares(
        foes
          .filter(({ robot }) => robot.reload < WIND_UP_TICKS)
          .map(({ robot, actor }) => ({
            ...actor,
            y: actor.y + SCALES[robot.kind] * (robot.kind === 'flier' ? 0.85 : 1.95),
            yaw: timeMs / 90,
            scale: 0.9 - robot.reload / 70,
          })),
      );
      const poseOf = (ball: Ball): Pose => ({
        ...raised(
          vec.subtract(ball, vec.scale(ball.velocity, lag)),
          ball.height - lag * ball.velocity.height,
        ),
        yaw: vec.angleOf(ball.velocity),
      });
      const seen = state.balls.filter(
        (ball) => ball.from === 'foe' || vec.distance(ball, state.player) > 1.6,
      );
      paint([
        ...seen
          .filter(({ from }) => from !== 'foe')
          .map((ball) => ({
            ...poseOf(ball),
            scale: state.gun === 'bucket' ? 0.5 : 0.24,
            stretch: 2,
          })),
        ...foes.flatMap(({ robot, actor }) => blotsOn(robot, actor)),
      ]);
      oil(seen.filter(({ from }) => from === 'foe').map(poseOf));
      barrels(
        state.barrels.filter(({ from }) => from <= state.ticks).map((barrel) => raised(barrel, 0)),
      );
      hearts(
        state.pots
          .filter(({ from }) => from <= state.ticks)
          .map((pot) => ({
            ...raised(pot, 1.2 + 0.15 * Math.sin(timeMs / 300)),
            yaw: timeMs / 500,
          })),
      );
    },
  };
  stainAllOver(scene, level);
  return scene;
}
