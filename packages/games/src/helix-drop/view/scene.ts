/** The tree in 3D. She stays at the front, and all else turns round the trunk. */
import {
  createDiorama,
  type Diorama,
  Group,
  model,
  part,
  type Point,
  type Pose,
  setPose,
} from '@playloft/engine/3d';
import { at, clamp, DEGREE, PI, range, vec } from '@playloft/engine/rules';
import type { Size, Underlay } from '@playloft/engine/stage';
import { LEVELS_A_WOOD } from '../levels';
import type { State } from '../rules';
import {
  CHICKS,
  type Floor,
  FLOOR_METRES,
  furlAt,
  isBiting,
  isOpen,
  middleOf,
  SLICE_DEGREES,
  sliceAt,
  SLICES,
} from '../tree';
import { bodyOf, CHICK, wingOf } from './birds';
import { modelsOf, nestOf, PERCH_METRES, type Piece } from './slices';
import { plantWood, type Wood, WOODS } from './woods';

export interface Moment {
  angle: number;
  /** Of her feet. */
  y: number;
  ticks: number;
  timeMs: number;
}

export interface Scene {
  diorama: Diorama;
  wood: Wood;
  /** Returns where she is. */
  show(this: void, state: State, moment: Moment): Point;
}

const FLOORS_SEEN = 8;
const SCATTER_MS = 450;
const BIRD_SCALE = 1.05;

function kindOf(floor: Floor, slice: number): Piece | undefined {
  const kind = at(floor.slices, slice);
  if (kind !== 'leaf') return kind === 'gap' ? undefined : kind;
  if (floor.isStone) return 'stone';
  return slice % 2 ? 'leaf' : 'blossom';
}

function round(degrees: number, radius: number, y: number): Pose {
  const { x, y: z } = vec.fromAngle(degrees * DEGREE, radius);
  return { x, y, z, yaw: degrees * DEGREE };
}

/** The pieces of a floor, which fly apart as `gone` runs from 0 to 1. */
function piecesOf(floor: Floor, y: number, ticks: number, gone: number): [Piece, Pose][] {
  const pieces = range(SLICES).flatMap((slice): [Piece, Pose][] => {
    const kind = kindOf(floor, slice);
    const pose = {
      ...round(middleOf(floor, slice, ticks), 7 * gone, y + gone),
      pitch: -gone,
      scale: 1 - gone,
    };
    if (kind === 'moonflower')
      return [[kind, { ...pose, scale: pose.scale * (1 - 0.62 * furlAt(ticks)) }]];
    if (kind !== 'snapper') return kind ? [[kind, pose]] : [];
    // The spikes peep out before they bite.
    const peep = isBiting(ticks + 24) ? -0.45 + 0.05 * Math.sin(ticks) : -0.62;
    return [
      [kind, pose],
      ['fangs', { ...pose, y: pose.y + (isBiting(ticks) ? 0 : peep * 0.9) }],
    ];
  });
  if (floor.fence !== undefined && gone === 0)
    pieces.push(['fence', round(floor.fence * SLICE_DEGREES, 0, y)]);
  return pieces;
}

export function createScene(
  stage: { size: Size; underlay?: Underlay },
  { level, bird, floors, floor: first }: State,
): Scene {
  const wood = at(WOODS, Math.floor((level - 1) / LEVELS_A_WOOD));
  const diorama = createDiorama(stage, wood.weather);
  const [parent, hero] = [new Group(), new Group()];
  diorama.scene.add(parent, hero);
  const showWood = plantWood(diorama, wood, parent);
  const flocks = Object.entries(modelsOf(wood)).map(([kind, geometry]) => ({
    kind,
    flock: diorama.flock(geometry, SLICES * (FLOORS_SEEN + 2), { parent }),
  }));
  diorama.add(model(nestOf(wood)), { parent }).position.y = -floors.length * FLOOR_METRES;
  diorama.add(model(bodyOf(bird)), { parent: hero });
  const wings = diorama.flock(model(wingOf(bird)), 2, { parent: hero });
  const stranded = diorama.flock(model(CHICK), CHICKS, { parent });
  const brood = diorama.flock(model(CHICK), CHICKS);
  const blot = diorama.add(model([part('drum', '#10081f', [0.95, 0.04, 0.95])]), {
    finish: 'glassy',
  });
  const passedMs = range(first).map(() => -Infinity);
  let trail: { y: number; timeMs: number }[] = [];

  function showFloors(state: State, { ticks, timeMs }: Moment): void {
    while (passedMs.length < state.floor) passedMs.push(timeMs);
    const pieces: [Piece, Pose][] = [];
    const chicks: Pose[] = [];
    state.floors.forEach((floor, index) => {
      const gone = (timeMs - (passedMs[index] ?? timeMs)) / SCATTER_MS;
      if (gone >= 1 || index > state.floor + FLOORS_SEEN) return;
      const y = -index * FLOOR_METRES;
      pieces.push(...piecesOf(floor, y, ticks, gone));
      if (floor.chick === undefined || gone > 0) return;
      const hop = 0.45 + 0.3 * Math.abs(Math.sin(timeMs / 140));
      chicks.push({
        ...round(middleOf(floor, floor.chick, ticks), PERCH_METRES + 0.2, y + hop),
        scale: 0.75,
      });
    });
    for (const { kind, flock } of flocks)
      flock.show(pieces.filter(([name]) => name === kind).map(([, pose]) => pose));
    stranded.show(chicks);
  }

  function showBird(state: State, { y, timeMs }: Moment): Point {
    const ground = -state.floor * FLOOR_METRES;
    const squash = state.hasBegun
      ? clamp(1 - (y - ground) * 2.2, 0, 1) * Number(state.rise > 0)
      : 0;
    const length = 1 - 0.35 * squash + (state.dive > 0 ? 0.12 : 0);
    const spot = { x: -PERCH_METRES, y: y + 0.56 * length, z: 0 };
    const lean = clamp(((state.aim - state.angle + 540) % 360) - 180, -25, 25) * DEGREE;
    const spin = state.isCharged ? timeMs / 70 : 0;
    setPose(hero, { ...spot, yaw: PI - 0.55 + spin + lean, pitch: state.hearts > 0 ? 0.22 : 1.4 });
    hero.scale.set(1 / Math.sqrt(length), length, 1 / Math.sqrt(length)).multiplyScalar(BIRD_SCALE);
    hero.visible = state.ticks >= state.safeUntil || state.hearts === 0 || timeMs % 360 < 270;
    const flap = state.rise < 0 ? 1.7 + 0.7 * Math.sin(timeMs / 28) : 0.7;
    wings.show([-1, 1].map((side) => ({ x: 0, y: 0.05, z: side * 0.46, roll: -side * flap })));
    const landing = state.floors.findIndex(
      (floor, index) =>
        index >= state.floor &&
        !isOpen(at(floor.slices, sliceAt(floor, state.angle, state.ticks)), state.ticks),
    );
    const shadowY = -(landing < 0 ? state.floors.length : landing) * FLOOR_METRES;
    setPose(blot, { ...spot, y: shadowY + 0.03, scale: Math.max(0.6, 1 - (y - shadowY) / 6) });
    trail = [{ y, timeMs }, ...trail.filter((past) => timeMs - past.timeMs < 400)];
    brood.show(
      range(state.chicks).map((chick) => {
        const past = trail.find((step) => timeMs - step.timeMs >= 70 * (chick + 1))?.y ?? y;
        const z = at([-0.9, 0.9, -1.45], chick);
        return {
          x: 0.3 * Math.abs(z) - PERCH_METRES,
          y: past + 0.35,
          z,
          yaw: PI + z * 0.3,
          pitch: 0.3,
          scale: 0.48,
        };
      }),
    );
    return spot;
  }

  return {
    diorama,
    wood,
    show(state, moment) {
      parent.rotation.y = moment.angle * DEGREE - PI;
      showWood(moment.y - 14);
      showFloors(state, moment);
      return showBird(state, moment);
    },
  };
}
