/** The island in its sea, by day and by night. */
import {
  createDimmer,
  createDiorama,
  type Diorama,
  model,
  type Part,
  part,
  type Point,
} from '@playloft/engine/3d';
import { at, createRng, PI, range, TAU } from '@playloft/engine/rules';
import { blend, type Size, type Underlay } from '@playloft/engine/stage';
import { cheering, standing } from '../../kits/figures/view/stances';
import { createTroupe } from '../../kits/figures/view/troupe';
import { yacht } from '../../kits/outdoors/view/buildings';
import { addHorizon } from '../../kits/outdoors/view/horizon';
import { SKIES } from '../../kits/outdoors/view/skies';
import { SEA_LEVEL, SIDE } from '../island';
import { DAY_TICKS, type State } from '../state';
import { type Chunks, createChunks } from './chunks';
import { NEIGHBOURS } from './neighbours';

/** A share of the day, and the colours of its light and its sky. */
const HOURS = [
  [0, '#ffffff', '#ffffff'],
  [0.5, '#ffffff', '#ffffff'],
  [0.58, '#ffd0ae', '#ffa88f'],
  [0.68, '#6f78c2', '#1f2460'],
  [0.88, '#6f78c2', '#1f2460'],
  [0.95, '#ffd9d0', '#ffc2c9'],
  [1, '#ffffff', '#ffffff'],
] as const;
const STAR_METRES = 100;

export interface Scene {
  diorama: Diorama;
  chunks: Chunks;
  show(state: State, eye: Point, marked: Point | undefined, timeMs: number): void;
}

function nightSky(): Part[] {
  const rng = createRng(3);
  const stars = range(160).map(() => {
    const [around, up] = [rng.range(0, TAU), rng.range(0.15, 1.4)];
    const level = STAR_METRES * Math.cos(up);
    return part(
      'gem',
      '#ffffff',
      rng.range(0.3, 0.7),
      [level * Math.cos(around), STAR_METRES * Math.sin(up), level * Math.sin(around)],
      { glow: 1 },
    );
  });
  return [...stars, part('ball', '#fff8d9', 11, [80, 45, 30], { glow: 1 })];
}

const FRAME = [-0.5, 0.5].flatMap((one) =>
  [-0.5, 0.5].flatMap((other) => [
    part('box', '#ffffff', [1.04, 0.04, 0.04], [0, one, other], { glow: 1 }),
    part('box', '#ffffff', [0.04, 1.04, 0.04], [one, 0, other], { glow: 1 }),
    part('box', '#ffffff', [0.04, 0.04, 1.04], [one, other, 0], { glow: 1 }),
  ]),
);

export function createScene(stage: { size: Size; underlay?: Underlay }): Scene {
  const diorama = createDiorama(stage, { ...SKIES.noon.weather, fogMetres: 4 * STAR_METRES + 40 });
  addHorizon(diorama, SKIES.noon);
  const dim = createDimmer(diorama.scene);
  const chunks = createChunks(diorama);
  diorama.add(model([part('box', '#2fb0e0', [1400, 0.1, 1400], [0, 1.2, 0])]));
  diorama.add(model([part('box', '#1fc2f0', [1400, 0.01, 1400], [0, SEA_LEVEL, 0])]), {
    finish: 'glassy',
  });
  const stars = diorama.add(model(nightSky()), { parent: diorama.sky });
  const boats = diorama.flock(model(yacht()), 3);
  const frame = diorama.flock(model(FRAME), 1);
  const troupes = NEIGHBOURS.map(({ build }) => createTroupe(diorama, build, 1, {}));

  return {
    diorama,
    chunks,
    show({ columns, clock, beds }, eye, marked, timeMs) {
      const hour = clock / DAY_TICKS;
      const next = HOURS.findIndex(([from]) => from > hour);
      const [before, after] = [at(HOURS, next - 1), at(HOURS, next)];
      const share = (hour - before[0]) / (after[0] - before[0]);
      dim(blend(before[1], after[1], share), blend(before[2], after[2], share));
      stars.visible = hour > 0.64 && hour < 0.91;
      chunks.show(columns);
      frame.show(marked ? [{ x: marked.x + 0.5, y: marked.y + 0.5, z: marked.z + 0.5 }] : []);
      boats.show(
        range(3).map((boat) => {
          const angle = timeMs / 60_000 + 2.1 * boat;
          return {
            x: SIDE / 2 + 50 * Math.cos(angle),
            y: SEA_LEVEL,
            z: SIDE / 2 + 50 * Math.sin(angle),
            yaw: angle + PI / 2,
            scale: 0.6,
          };
        }),
      );
      troupes.forEach((troupe, guest) => {
        const homes = beds.filter((bed) => bed.guest === guest);
        troupe.show(
          homes.map(({ x, y, z }) => {
            const isGlad = (timeMs + 900 * guest) % 5000 < 1600;
            return {
              x: x + 0.5,
              y: y + 1,
              z: z + 0.5,
              yaw: Math.atan2(eye.z - z - 0.5, eye.x - x - 0.5),
              scale: 0.66,
              stance: isGlad ? cheering(timeMs) : standing(timeMs),
            };
          }),
        );
      });
    },
  };
}
