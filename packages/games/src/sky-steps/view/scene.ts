/** A course in its sky, and whoever is on it. */
import {
  createDiorama,
  type Diorama,
  model,
  part,
  type Point,
  type Pose,
  setPose,
} from '@playloft/engine/3d';
import { at, clamp, createRng, PI, range } from '@playloft/engine/rules';
import type { Size, Underlay } from '@playloft/engine/stage';
import { type Actor, createTroupe } from '../../kits/figures/view/troupe';
import { balloon, castle, cottage } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { addSea } from '../../kits/outdoors/view/land';
import { cloud, tree } from '../../kits/outdoors/view/plants';
import { beltDrift, broomAngle, DRAFT_HEIGHT, lightOf, type Pad, placeOf, SIZES } from '../course';
import { isSolid, MELT_TICKS } from '../hopper';
import { LEVELS_A_SKY } from '../levels';
import type { State } from '../rules';
import { brollyOf, CAST } from './cast';
import { padsOf, PROPS, type Realm, REALMS } from './pads';

export interface Scene {
  diorama: Diorama;
  /** `open` is how far the brolly is, from 0 to 1. */
  show(state: State, hero: Actor, open: number, ticks: number, timeMs: number): void;
  showGhost(this: void, actors: readonly Actor[]): void;
}

type Piece = [name: string, pose: Pose];
const SIGHT_METRES = 95;

function addSurroundings(diorama: Diorama, realm: Realm, pads: readonly Pad[]): void {
  const rng = createRng(pads.length);
  const home = at(pads, pads.length - 1);
  const lowest = Math.min(...pads.map(({ y }) => y));
  const beside = (
    every: number,
    side: [number, number],
    height: [number, number],
    scale: number,
  ): Pose[] =>
    pads
      .filter((_, index) => index % every === 0)
      .map(({ x, y, z }, index) => ({
        x: x + 14,
        y: y + rng.range(...height),
        z: z + (index % 2 ? 1 : -1) * rng.range(...side),
        yaw: rng.range(0, PI),
        scale: scale * rng.range(0.8, 1.2),
      }));
  addHorizon(diorama, realm.sky);
  addSea(diorama, realm.deep, lowest - 26, 0.8);
  diorama.scatter(model(cloud(realm.sky.clouds ?? '#5a6ab8', 0.7)), [
    ...beside(1, [3, 34], [-22, -16], 0.6),
    ...beside(3, [22, 36], [-6, 4], 0.5),
  ]);
  diorama.scatter(
    model([...padsOf(realm).home.slice(0, 4), ...tree(realm.leaf)]),
    beside(3, [13, 19], [-7, -2], 0.62),
  );
  diorama.scatter(model(balloon('#ff6f5d')), beside(7, [16, 26], [-12, -8], 0.45));
  diorama.scatter(model(castle()), beside(13, [30, 40], [-10, -6], 0.5));
  diorama.scatter(model(cottage('#fff3dc', '#f0506a')), [
    { x: home.x + 5.4, y: home.y + 0.6, z: home.z, scale: 0.5 },
  ]);
  diorama.scatter(model(padsOf(realm).flag.slice(0, 4)), [
    { x: home.x + 6.4, y: home.y - 0.02, z: home.z, scale: 1.25 },
  ]);
}

function piecesOf(
  { hopper, flag }: State,
  pad: Pad,
  index: number,
  ticks: number,
  timeMs: number,
): Piece[] {
  const { kind, prize, draft } = pad;
  const { x, y, z } = placeOf(pad, ticks);
  const stood = index === hopper.pad ? ticks - hopper.landedAt : Infinity;
  const isFailing =
    kind === 'cloud' ? stood < MELT_TICKS : kind === 'lantern' && lightOf(pad, ticks) < 0.3;
  const scale = kind === 'cloud' && isFailing ? 1 - (0.25 * stood) / MELT_TICKS : 1;
  const pieces: Piece[] = [
    isSolid(pad, index, hopper, ticks)
      ? [kind, { x, y, z, scale, roll: isFailing ? 0.05 * Math.sin(ticks / 2) : 0 }]
      : ['ember', { x, y, z }],
  ];
  if (prize)
    pieces.push([
      prize,
      {
        x,
        y: y + 1.1 + 0.12 * Math.sin(timeMs / 250 + x),
        z,
        yaw: timeMs / 400,
        scale: prize === 'star' ? 1.25 : 1,
      },
    ]);
  if (kind === 'sweeper') pieces.push(['broom', { x, y, z, yaw: broomAngle(pad, ticks) }]);
  if (kind === 'flag')
    pieces.push([
      'pennant',
      {
        x: x + 1.4,
        y: y + (index <= flag ? 2.5 : 0.6),
        z: z - 2.2,
        yaw: PI / 2 + 0.25 * Math.sin(timeMs / 200),
      },
    ]);
  if (kind === 'belt') {
    const way = Math.sign(beltDrift(pad));
    pieces.push(
      ...range(3).map((mark): Piece => [
        'chevron',
        { x, y, z: z + way * (((ticks * 0.04 + 1.2 * mark) % 3.6) - 1.8), yaw: (way * PI) / 2 },
      ]),
    );
  }
  if (!draft) return pieces;
  const swirls = range(6).map((ring): Piece => {
    const share = (timeMs / 2200 + ring / 6) % 1;
    return [
      'swirl',
      {
        ...draft,
        y: draft.y - 4 + share * (DRAFT_HEIGHT + 4),
        yaw: timeMs / 300 + ring,
        scale: clamp(4 * Math.sin(PI * share), 0, 1),
      },
    ];
  });
  return [...pieces, ...swirls];
}

function groundUnder({ pads, hopper }: State, hero: Point, ticks: number): number | undefined {
  const tops = pads.flatMap((pad, index) => {
    const { x, y, z } = placeOf(pad, ticks);
    const isOver =
      Math.abs(hero.x - x) < SIZES[pad.kind][0] + 0.2 &&
      Math.abs(hero.z - z) < SIZES[pad.kind][1] + 0.2;
    return isOver && y < hero.y + 0.3 && isSolid(pad, index, hopper, ticks) ? y : [];
  });
  return tops[0];
}

export function createScene(stage: { size: Size; underlay?: Underlay }, start: State): Scene {
  const realm = at(REALMS, Math.floor((start.level - 1) / LEVELS_A_SKY));
  const diorama = createDiorama(stage, { ...realm.sky.weather, fogMetres: SIGHT_METRES + 30 });
  const { build, brolly: color } = CAST[start.hero];
  addSurroundings(diorama, realm, start.pads);
  const flocks = Object.entries({ ...padsOf(realm), ...PROPS }).map(([name, parts]) => ({
    name,
    flock: diorama.flock(model(parts), 24),
  }));
  // The sun's shadow would fall to one side, and mislead a jump. Hers lies straight below.
  const troupe = createTroupe(diorama, build, 1, {});
  const blot = diorama.flock(
    model([
      part('drum', '#120a30', [1, 0.03, 1]),
      part('ring', '#ffffff', [1.2, 0.5, 1.2], [0, 0, 0], { glow: 1 }),
    ]),
    1,
    { finish: 'glassy' },
  );
  const brolly = diorama.add(model(brollyOf(color)));

  return {
    diorama,
    showGhost: createTroupe(diorama, build, 1, { finish: 'glassy' }).show,
    show(state, hero, open, ticks, timeMs) {
      const pieces = state.pads.flatMap((pad, index) =>
        pad.x > hero.x - 14 && pad.x < hero.x + SIGHT_METRES
          ? piecesOf(state, pad, index, ticks, timeMs)
          : [],
      );
      for (const { name, flock } of flocks)
        flock.show(pieces.filter(([piece]) => piece === name).map(([, pose]) => pose));
      troupe.show([hero]);
      const ground = groundUnder(state, hero, ticks);
      blot.show(ground === undefined ? [] : [{ x: hero.x, y: ground + 0.08, z: hero.z }]);
      const yaw = hero.yaw ?? 0;
      const grip = {
        x: hero.x - 0.42 * Math.sin(yaw),
        y: hero.y + 0.55 + 0.55 * open,
        z: hero.z + 0.42 * Math.cos(yaw),
      };
      setPose(brolly, { ...grip, yaw, pitch: 0.6 * (1 - open), roll: -0.25 * open });
      brolly.scale.set(0.14 + 0.86 * open, 0.7 + 0.3 * open, 0.14 + 0.86 * open);
    },
  };
}
