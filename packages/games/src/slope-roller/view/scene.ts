/** All that moves in the valley. */
import { type Diorama, Group, model, type Point, type Pose, setPose } from '@playloft/engine/3d';
import { PI } from '@playloft/engine/rules';
import { sideOf, swingOf } from '../road';
import { radiusOf, slabUnder } from '../rules';
import type { Block, Orb, State } from '../state';
import { coronaOf, LEG, orbOf, SCARAB } from './orbs';
import { BLOCKS, SPARK } from './stones';
import { buildValley, pointAt, TILT_RISE } from './valley';

const SIGHT_METRES = 170;
const CRUSHER_LIFT = 4.2;

export interface Scene {
  diorama: Diorama;
  /** Returns the middle of the orb. */
  show(state: State, orb: Orb, radius: number, timeMs: number, ghost?: State): Point;
}

function poseOf(block: Block, along: number): Pose {
  const side = sideOf(block, along);
  const gap = block.along - along;
  if (block.form === 'boulder')
    return { ...pointAt(block.along + 0.3 * gap, side, 1), pitch: -0.3 * gap };
  if (block.form !== 'crusher') return pointAt(block.along, side);
  const swing = swingOf(block, along);
  return pointAt(block.along, side, CRUSHER_LIFT * (block.isRaised ? 1 - swing : swing));
}

export function buildScene(
  stage: Parameters<typeof buildValley>[0],
  { hour, road, orbId }: State,
): Scene {
  const { diorama, ferries } = buildValley(stage, hour, road);
  const ball = diorama.add(model(orbOf(orbId)), { castsShadow: true });
  const corona = diorama.add(model(coronaOf(orbId)));
  const shade = diorama.flock(model(orbOf('moon')), 1, { finish: 'glassy' });
  const rider = new Group();
  diorama.scene.add(rider);
  diorama.add(model(SCARAB), { finish: 'glossy', castsShadow: true, parent: rider });
  const legs = diorama.flock(model(LEG), 6, { parent: rider });
  const sparks = diorama.flock(model(SPARK), 40);
  const flocks = Object.entries(BLOCKS).map(([form, parts]) => ({
    form,
    flock: diorama.flock(model(parts), 36, { castsShadow: true }),
  }));

  return {
    diorama,
    show(state, orb, radius, timeMs, ghost) {
      const isNear = ({ along }: { along: number }): boolean =>
        along > orb.along - 6 && along < orb.along + SIGHT_METRES;
      const standing = state.road.blocks.filter(
        (block) => isNear(block) && block.fate !== 'smashed',
      );
      for (const { form, flock } of flocks) {
        flock.show(
          standing.filter((block) => block.form === form).map((block) => poseOf(block, orb.along)),
        );
      }
      const ahead = state.road.sparks.filter(
        (spark) => isNear(spark) && spark.along > orb.along - 2,
      );
      sparks.show(
        ahead.map(({ along, side }) => ({
          ...pointAt(along, side, 1.1),
          yaw: timeMs / 300 + along,
          scale: 1.25,
        })),
      );
      for (const { slab, mesh } of ferries) mesh.position.z = sideOf(slab, orb.along) - slab.side;
      shade.show(
        ghost
          ? [
              {
                ...pointAt(ghost.orb.along, ghost.orb.side, ghost.orb.height + radiusOf(ghost)),
                scale: radiusOf(ghost),
              },
            ]
          : [],
      );

      const lean = -(slabUnder(state)?.tilt ?? 0) * TILT_RISE * orb.side;
      const centre = pointAt(orb.along, orb.side, orb.height + lean + radius);
      const stride = orb.along * 1.3 + timeMs / 260;
      const yaw = orb.sideSpeed / 22;
      setPose(ball, { ...centre, yaw, pitch: -orb.along / 1.6, scale: radius });
      setPose(corona, {
        ...centre,
        x: centre.x + 0.1,
        pitch: -0.4,
        roll: timeMs / 900,
        scale: radius * (state.flareTicks > 0 ? 1.3 : 0.95),
      });
      const hop = 0.05 * Math.sin(2 * stride) + Math.min(0.5, 0.2 * Math.abs(orb.height));
      setPose(rider, {
        ...centre,
        y: centre.y + radius - 0.12 + hop,
        yaw: 2 * yaw,
        pitch: 0.1,
        roll: 0.7 * yaw,
        scale: 0.78,
      });
      legs.show(
        [-1, 1].flatMap((way) =>
          [-1, 0, 1].map((pair) => {
            const phase = stride + PI * (pair + way / 2);
            const swing = way * (PI / 2 - 0.55 * pair + 0.4 * Math.sin(phase));
            return {
              x: 0.35 * pair,
              y: 0.4,
              z: 0.32 * way,
              yaw: swing,
              pitch: 0.25 * Math.cos(phase) + 2 * hop,
            };
          }),
        ),
      );
      return centre;
    },
  };
}
