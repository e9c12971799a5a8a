/** All that moves in a town. */
import {
  type Diorama,
  model,
  paired,
  type Part,
  part,
  type Pose,
  setPose,
} from '@playloft/engine/3d';
import { at, PI, range, TAU, vec, type Vec, wrapAngle } from '@playloft/engine/rules';
import { darken, xy } from '@playloft/engine/stage';
import { cheering } from '../../kits/figures/view/stances';
import { createTroupe } from '../../kits/figures/view/troupe';
import { raised } from '../../kits/outdoors/view/points';
import { addCar, carOf } from '../../kits/racing/view/cars';
import { addSkidMarks } from '../../kits/racing/view/skids';
import { routeNow } from '../route';
import { STAND_METRES } from '../rules';
import type { Cab, CabId, State, Taste } from '../state';
import { CELL, townOf, trafficAt } from '../town';
import { PASSENGERS, STYLES } from './garage';
import { buildStreets, ROAD } from './streets';

const SIGHT_METRES = 105;
const CARS_A_KIND = 5;
const ARROW_METRES = 7;
const TRAFFIC = [
  { body: 'coupe', paint: '#2f8bff', trim: '#ffffff' },
  { body: 'van', paint: '#ffffff', trim: '#12b58a' },
  { body: 'pickup', paint: '#e5604d', trim: '#e5604d' },
] as const;
const STAR: Part[] = range(5).map((point) =>
  part(
    'gem',
    '#ffd23f',
    [0.7, 2.4, 1.2],
    [0, 0.7 * Math.cos((point * TAU) / 5), 0.7 * Math.sin((point * TAU) / 5)],
    { turn: [(point * TAU) / 5, 0, 0], glow: 0.7 },
  ),
);

export interface Scene {
  diorama: Diorama;
  show(state: State, cab: Cab, clock: number, timeMs: number, ghost?: Cab): void;
}

const beacon = (color: string): Part[] => [
  part('ring', color, [2.2 * STAND_METRES, 3, 2.2 * STAND_METRES], [0, 0.15, 0], { glow: 1 }),
  part('pyramid', color, [2.4, 2.6, 2.4], [0, 6.5, 0], { turn: [PI, 0, 0], glow: 0.7 }),
];

/** The pavement beside a stand. */
function kerbOf(stand: Vec): Vec {
  return vec.add(stand, Math.round(stand.x / CELL) % 2 === 1 ? xy(0, 6.6) : xy(6.6, 0));
}

function arrowsOf(state: State, timeMs: number): Pose[] {
  const route = routeNow(state).slice(0, 4);
  const first = at(route, 0);
  const back = vec.subtract(state.cab, first);
  const start = vec.add(
    first,
    Math.abs(back.x) > Math.abs(back.y)
      ? xy(Math.sign(back.x) * CELL, 0)
      : xy(0, Math.sign(back.y) * CELL),
  );
  return route.flatMap((to, leg) => {
    const from = route[leg - 1] ?? start;
    const yaw = vec.angleOf(vec.subtract(to, from));
    return range(CELL / ARROW_METRES).map((arrow) => ({
      ...raised(vec.mix(from, to, ((arrow + ((timeMs / 600) % 1)) * ARROW_METRES) / CELL), 0.09),
      yaw,
    }));
  });
}

export function buildScene(
  stage: Parameters<typeof buildStreets>[0],
  level: number,
  id: CabId,
): Scene {
  const { traffic, parks } = townOf(level);
  const diorama = buildStreets(stage, level);
  const hers = addCar(diorama, STYLES[id]);
  const shade = diorama.flock(model(carOf(STYLES[id])), 1, { finish: 'glassy' });
  const cars = TRAFFIC.map((style) =>
    diorama.flock(model(carOf(style)), CARS_A_KIND, { castsShadow: true }),
  );
  const stars = diorama.flock(model(STAR), parks.length);
  const arrows = diorama.flock(
    model(
      paired(part('box', '#5dffc2', [0.7, 0.04, 2], [0, 0, 0.7], { turn: [0, -0.65, 0], glow: 1 })),
    ),
    16,
  );
  const door = diorama.flock(model(beacon('#5dffc2')), 1);
  const skid = addSkidMarks(diorama, darken(ROAD, 0.35));
  const folk = (Object.keys(PASSENGERS) as Taste[]).map((taste) => ({
    taste,
    troupe: createTroupe(diorama, PASSENGERS[taste].build, 3, {}),
    beacons: diorama.flock(model(beacon(PASSENGERS[taste].color)), 4),
  }));

  return {
    diorama,
    show(state, cab, clock, timeMs, ghost) {
      const { ride, waiting } = state;
      const slip = wrapAngle(cab.heading - cab.travel);
      const ahead = vec.add(cab, vec.fromAngle(cab.heading, 35));
      const isNear = (spot: Vec): boolean => vec.distance(spot, ahead) < SIGHT_METRES;
      setPose(hers.mount, {
        ...raised(cab, cab.height + 0.08),
        yaw: cab.heading,
        pitch: cab.height > 0 ? 0.03 * cab.rise : 0,
        scale: 1.1,
      });
      hers.stand({
        lock: 0.45 * cab.wheel,
        roll: -0.006 * cab.wheel * cab.speed,
        pitch: cab.haltTicks > 0 ? -0.005 * cab.speed : 0,
        metres: cab.x + cab.y,
      });
      shade.show(ghost ? [{ ...raised(ghost, ghost.height), yaw: ghost.heading }] : []);
      if (Math.abs(slip) > 0.25 && cab.height === 0)
        skid(
          [-1, 1].map((side) => ({
            id: String(side),
            at: raised(vec.add(cab, vec.rotate(xy(-1.2, side), cab.heading)), 0.12),
          })),
        );

      const spots = traffic.map((car, index) => ({
        ...trafficAt(car, clock + state.trafficTicks),
        kind: index % TRAFFIC.length,
      }));
      const nearest = spots
        .filter(isNear)
        .sort((one, other) => vec.distance(one, ahead) - vec.distance(other, ahead));
      cars.forEach((flock, kind) =>
        flock.show(
          nearest
            .filter((spot) => spot.kind === kind)
            .map((spot) => ({ ...raised(spot, 0), yaw: spot.yaw })),
        ),
      );
      stars.show(
        parks
          .filter((_, park) => !state.stars.includes(park))
          .map((park) => ({ ...raised(park, 4.6), yaw: timeMs / 400 })),
      );
      arrows.show(arrowsOf(state, timeMs));
      door.show(ride ? [{ ...raised(ride.to, 0), yaw: timeMs / 700 }] : []);

      for (const { taste, troupe, beacons } of folk) {
        const hailing = ride
          ? []
          : waiting.filter((fare) => fare.taste === taste && isNear(fare.from));
        const wave = { ...cheering(timeMs), lift: 0 };
        const figures = hailing.map(({ from }) => ({
          ...raised(kerbOf(from), 0),
          yaw: vec.angleOf(vec.subtract(cab, kerbOf(from))),
          scale: 2,
          stance: cheering(timeMs),
        }));
        // A passenger stands up through the sun roof.
        const seat = raised(
          vec.add(cab, vec.fromAngle(cab.heading, -0.55)),
          cab.height + STYLES[id].roof - 0.55,
        );
        const riding = {
          ...seat,
          yaw: cab.heading,
          roll: -0.15 * cab.wheel,
          scale: 1.3,
          stance: wave,
        };
        troupe.show(ride?.taste === taste ? [riding] : figures);
        beacons.show(hailing.map(({ from }) => ({ ...raised(from, 0), yaw: timeMs / 700 })));
      }
    },
  };
}
