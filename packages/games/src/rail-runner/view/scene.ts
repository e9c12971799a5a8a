/** One district in 3D. */
import { createDiorama, type Diorama, model, type Pose } from '@playloft/engine/3d';
import { at, createRng, PI, range } from '@playloft/engine/rules';
import type { Size, Underlay } from '@playloft/engine/stage';
import { createTroupe, type Troupe } from '../../kits/figures/view/troupe';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addSea } from '../../kits/outdoors/view/land';
import { LANE_METRES, placeOf, type Thing } from '../line';
import { LEGS, type Perk, type State } from '../rules';
import { HEROES } from './cast';
import { type District, DISTRICTS } from './districts';
import { carriage, MODEL_METRES, portalOf, PRIZES, STOCK, trackOf } from './stock';

export const PERK_COLORS: Record<Perk, string> = {
  heart: '#ff6b8a',
  gift: '#3fd6ff',
  express: '#ffc61f',
};
const SIGHT_METRES = 150;

export interface Scene {
  leg: number;
  diorama: Diorama;
  hero: Troupe;
  /** Shows the line as it is when she is at `x`. */
  show(this: void, state: State, x: number, timeMs: number): void;
}

function addScenery(diorama: Diorama, { rows }: District, metres: number): void {
  const rng = createRng(7);
  for (const { models, side, gap, scale } of rows) {
    const spots = range(Math.ceil((metres + 20) / gap)).flatMap((step) =>
      (side === 0 ? [0] : [-side, side]).map((z) => ({
        x: step * gap - 20,
        y: -0.2,
        z,
        scale,
        choice: rng.int(0, models.length - 1),
      })),
    );
    models.forEach((parts, index) => {
      const poses = spots.filter(({ choice }) => choice === index);
      if (poses.length > 0) diorama.scatter(model(parts), poses);
    });
  }
}

function poseOf(thing: Thing, runnerX: number): Pose {
  const { kind, base, length } = thing;
  const spot = { ...placeOf(thing, runnerX), y: base };
  if (kind === 'barrel') return { ...spot, y: 0.55, pitch: -2 * spot.x };
  if (kind === 'sheep') {
    const heading = placeOf(thing, runnerX + 1).z - spot.z;
    return {
      ...spot,
      y: 0.12 * Math.abs(Math.sin(runnerX)),
      yaw: PI - Math.max(-1.4, Math.min(1.4, 9 * heading)),
    };
  }
  return length > 3 ? { ...spot, stretch: length / MODEL_METRES } : spot;
}

export function createScene(stage: { size: Size; underlay?: Underlay }, state: State): Scene {
  const district = DISTRICTS[state.district];
  const diorama = createDiorama(stage, { ...district.sky.weather, fogMetres: SIGHT_METRES });
  addHorizon(diorama, district.sky);
  addSea(diorama, district.ground, -0.25, 0.1);
  addScenery(diorama, district, state.line.metres);
  const lamps = state.branches.map(({ perk }) =>
    state.leg >= LEGS - 1 ? '#ffffff' : PERK_COLORS[perk],
  );
  diorama.add(model(portalOf(district.stone, lamps))).position.x = state.line.metres;
  const track = diorama.flock(model(trackOf(district.ballast, district.stone)), 24);
  // Carriages take shadows, so that hers shows on a roof.
  const trains = district.paints.map((paint) => diorama.flock(model(carriage(paint)), 40));
  const stock = Object.entries(STOCK).map(([kind, parts]) => ({
    kind,
    flock: diorama.flock(model(parts), 12, { castsShadow: kind !== 'ramp' && kind !== 'pit' }),
  }));
  const prizes = Object.entries(PRIZES).map(([kind, parts]) => ({
    kind,
    flock: diorama.flock(model(parts), 70, { finish: 'glossy' }),
  }));

  return {
    leg: state.leg,
    diorama,
    hero: createTroupe(diorama, HEROES[state.hero]),
    show({ line, gifts, runner }, x, timeMs) {
      const first = Math.floor(x / MODEL_METRES) - 2;
      track.show(range(22).map((piece) => ({ x: (first + piece) * MODEL_METRES, y: 0, z: 0 })));
      // What is small is hidden once passed, or it would fill the camera.
      const seen = line.things.filter(
        (thing) => thing.x < x + SIGHT_METRES && (thing.length > 2 || thing.x > x - 2.5),
      );
      const posesOf = (kind: string): Pose[] =>
        seen.filter((thing) => thing.kind === kind).map((thing) => poseOf(thing, x));
      for (const { kind, flock } of stock) flock.show(posesOf(kind));
      for (const paint of [0, 1])
        at(trains, paint).show(posesOf('carriage').filter(({ z }) => Number(z === 0) === paint));
      for (const { kind, flock } of prizes) {
        const near = line.prizes.filter((prize) => prize.kind === kind && prize.x < x + 100);
        flock.show(
          near.map((prize) => {
            const pull =
              kind === 'coin' && gifts.magnet > 0
                ? Math.max(0, Math.min(1, 1 - (prize.x - x) / 9))
                : 0;
            const z = prize.lane * LANE_METRES;
            return {
              x: prize.x,
              y: prize.y + 0.85 + pull * (runner.y - prize.y),
              z: z + pull * (runner.z - z),
              yaw: timeMs / 260 + prize.x / 5,
              scale: kind === 'coin' ? 1 : 1.35,
            };
          }),
        );
      }
    },
  };
}
