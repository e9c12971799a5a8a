/** All that moves over the sea. */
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
import { lerp, PI, range, vec } from '@playloft/engine/rules';
import { folk } from '../../kits/figures/view/folk';
import { cheering, standing } from '../../kits/figures/view/stances';
import { createTroupe } from '../../kits/figures/view/troupe';
import { raised } from '../../kits/outdoors/view/points';
import { isCustomer, spotOf } from '../chart';
import { aimOf } from '../rules';
import type { Plane, State } from '../state';
import { PARCEL, PILOT, planeOf, PROPELLER } from './hangar';
import { buildSea, TARGET } from './sea';

const SCARF_LINKS = 5;
const CUSTOMER = folk({
  species: 'frog',
  coat: '#58c94d',
  marking: '#e6ffc2',
  shirt: '#ffffff',
  trousers: '#2f56d9',
  shoes: '#f2483d',
});
const BOAT: Part[] = [
  part('cushion', '#f2483d', [8, 3, 15], [0, 0.4, 0], { glow: 0.25 }),
  part('box', '#ffe6a8', [6, 0.3, 12], [0, 1.9, 0], { glow: 0.3 }),
  part('cushion', '#ffffff', [4, 4, 4], [0, 3.4, 4], { glow: 0.3 }),
  part('drum', '#ffd23f', [1.4, 3, 1.4], [0, 6.4, 4], { glow: 0.3 }),
  ...paired(part('box', '#1f3566', [4.1, 1, 1], [0, 4, 0.8])).map((pane): Part => ({
    ...pane,
    at: [0, 4, 4 + pane.at[2]],
  })),
];

export interface Scene {
  diorama: Diorama;
  show(state: State, plane: Plane, clock: number, timeMs: number, ghost?: Plane): void;
}

const hoop = (color: string): Part[] => [
  part('ring', color, [2.2, 2, 2.2], [0, 0, 0], { turn: [0, 0, PI / 2], glow: 0.75 }),
  ...range(8).map((stud) =>
    part('gem', '#ffffff', 0.3, [0, Math.cos((stud * PI) / 4), Math.sin((stud * PI) / 4)], {
      glow: 1,
    }),
  ),
];

function poseOf(plane: Plane): Pose {
  return {
    ...raised(plane, plane.height),
    yaw: plane.yaw + 0.15 * plane.bank,
    pitch: 1.15 * plane.pitch,
    roll: 0.8 * plane.bank,
  };
}

export function buildScene(
  stage: Parameters<typeof buildSea>[0],
  { level, chart, plane: { id } }: State,
): Scene {
  const diorama = buildSea(stage, level, chart);
  const craft = new Group();
  diorama.scene.add(craft);
  diorama.add(model(planeOf(id)), { finish: 'glossy', castsShadow: true, parent: craft });
  const propeller = diorama.add(model(PROPELLER), { parent: craft });
  const head = diorama.add(model(PILOT.head), { parent: craft });
  const scarf = diorama.flock(
    model([part('box', '#ffd23f', [0.42, 0.08, 0.3], [0, 0, 0], { glow: 0.5 })]),
    SCARF_LINKS,
    { parent: craft },
  );
  const shade = diorama.flock(model(planeOf(id)), 1, { finish: 'glassy' });
  const [nextRing, laterRings] = ['#ffc21f', '#e6f0ff'].map((color) =>
    diorama.flock(model(hoop(color)), 3),
  );
  const boats = diorama.flock(model([...BOAT, ...TARGET]), 3);
  const parcels = diorama.flock(model(PARCEL), 3, { castsShadow: true });
  const marker = diorama.flock(
    model([
      part('ring', '#1f5bff', [8, 8, 8], [0, 0, 0], { glow: 1 }),
      part('ring', '#ffffff', [9.4, 4, 9.4], [0, 0, 0], { glow: 1 }),
      part('pyramid', '#1f5bff', [1.6, 3, 1.6], [0, 2, 0], { turn: [PI, 0, 0], glow: 0.8 }),
    ]),
    1,
  );
  const customers = createTroupe(diorama, CUSTOMER, 2, {});

  return {
    diorama,
    show(state, plane, clock, timeMs, ghost) {
      const { stops, ringRadius } = state.chart;
      const pose = poseOf(plane);
      setPose(craft, {
        ...pose,
        y: pose.y + (plane.rollTicks > 0 ? 0 : 0.12 * Math.sin(timeMs / 330)),
      });
      setPose(propeller, { x: 1.85, y: 0, z: 0, roll: timeMs / 28 });
      setPose(head, {
        x: 0,
        y: 1.05,
        z: 0,
        yaw: 0.6 * plane.bank,
        roll: -0.3 * plane.bank,
        scale: 1.7,
      });
      scarf.show(
        range(SCARF_LINKS).map((link) => ({
          x: -0.5 - 0.36 * link,
          y: 1.25 + 0.05 * link * (1 + Math.sin(timeMs / 60 - link)),
          z: 0.3 + 0.14 * link,
          pitch: 0.4 * Math.cos(timeMs / 60 - link),
        })),
      );
      shade.show(ghost ? [poseOf(ghost)] : []);

      const placed = stops.map((stop, index) => ({
        stop,
        index,
        pose: { ...raised(spotOf(stop, clock), stop.height), yaw: stop.yaw },
      }));
      const rings = placed
        .filter(({ stop, index }) => stop.kind === 'ring' && index >= state.next)
        .map((ring) => ({ ...ring.pose, roll: timeMs / 1500, scale: ringRadius }));
      const due = Number(stops[state.next]?.kind === 'ring');
      nextRing?.show(rings.slice(0, due));
      laterRings?.show(rings.slice(due));
      const near = placed.filter(({ stop }) => isCustomer(stop) && stop.x > plane.x - 60);
      boats.show(
        near.filter(({ stop }) => stop.kind === 'boat').map((boat) => ({ ...boat.pose, y: 0.4 })),
      );
      customers.show(
        near.map(({ stop, pose: spot, index }) => ({
          ...raised(
            vec.add(
              { x: spot.x, y: spot.z },
              vec.fromAngle(stop.yaw - PI / 2, stop.kind === 'boat' ? 3 : 11),
            ),
            spot.y + (stop.kind === 'boat' ? 1.4 : 0.3),
          ),
          yaw: stop.yaw + PI,
          scale: 3,
          stance: index <= state.next ? cheering(timeMs) : standing(timeMs),
        })),
      );
      const aim = aimOf({ ...state, plane });
      marker.show(aim ? [raised(aim.to, aim.to.height + 1.2)] : []);
      parcels.show(
        state.parcels
          .filter(({ landsAt }) => clock < landsAt + 60)
          .map(({ from, to, droppedAt, landsAt }) => {
            const share = Math.min(1, Math.max(0, clock - droppedAt) / (landsAt - droppedAt));
            const spot = raised(
              vec.mix(from, to, share * (1.4 - 0.4 * share)),
              lerp(from.height - 3, to.height, share),
            );
            return {
              ...spot,
              roll: 0.25 * Math.sin(timeMs / 150) * (1 - share),
              scale: Math.min(1.2, 0.3 + 4 * share),
            };
          }),
      );
    },
  };
}
