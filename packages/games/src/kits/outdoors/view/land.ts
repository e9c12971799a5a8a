/** Faceted land, the sea round it, and things strewn over both. */
import {
  createMesher,
  type Diorama,
  model,
  type Part,
  type Point,
  type Pose,
} from '@playloft/engine/3d';
import { at, range, type Rng, TAU, type Vec } from '@playloft/engine/rules';
import type { Rect } from '@playloft/engine/stage';
import { raised } from './points';

/** Land is cut into squares this many cells across, so that what is behind the camera is not drawn. */
const TILE_CELLS = 24;
const SEA_METRES = 4000;

export interface LandPlan {
  area: Rect;
  cellMetres: number;
  heightAt(this: void, point: Vec): number;
  /** `steepness` is the face's rise to the metre. A face with no colour is left out. */
  colorAt(this: void, centre: Point, steepness: number): string | undefined;
}

/** Rolls between -1 and 1, with crests about 150 m apart. */
export function bumps({ x, y }: Vec): number {
  return (
    0.6 * Math.sin(x / 31 + 2 * Math.sin(y / 57)) + 0.4 * Math.sin(y / 23 + 2 * Math.sin(x / 43))
  );
}

export function addLand(diorama: Diorama, { area, cellMetres, heightAt, colorAt }: LandPlan): void {
  const [columns, rows] = [Math.ceil(area.width / cellMetres), Math.ceil(area.height / cellMetres)];
  const grid = range(rows + 1).map((row) =>
    range(columns + 1).map((column) => {
      const point = { x: area.x + column * cellMetres, y: area.y + row * cellMetres };
      return raised(point, heightAt(point));
    }),
  );
  const corner = (column: number, row: number): Point => at(at(grid, row), column);

  function addTile(left: number, top: number): void {
    const mesher = createMesher();
    for (let row = top; row < Math.min(rows, top + TILE_CELLS); row += 1) {
      for (let column = left; column < Math.min(columns, left + TILE_CELLS); column += 1) {
        const [from, to] = [corner(column, row + 1), corner(column + 1, row)];
        for (const [tip, second, third] of [
          [corner(column, row), from, to],
          [corner(column + 1, row + 1), to, from],
        ] as const) {
          const mean = (axis: keyof Point): number => (tip[axis] + second[axis] + third[axis]) / 3;
          const steepness = Math.hypot(second.y - tip.y, third.y - tip.y) / cellMetres;
          const color = colorAt({ x: mean('x'), y: mean('y'), z: mean('z') }, steepness);
          if (color) mesher.face([tip, second, third], color);
        }
      }
    }
    const geometry = mesher.geometry();
    if (geometry.getAttribute('position').count > 0) diorama.add(geometry, { finish: 'grainy' });
  }

  for (let top = 0; top < rows; top += TILE_CELLS) {
    for (let left = 0; left < columns; left += TILE_CELLS) addTile(left, top);
  }
}

/** Water, or any level plain, out to the fog. */
export function addSea(diorama: Diorama, color: string, level = 0, glow = 0.45): void {
  const mesher = createMesher();
  const squares = range(16).map((index) => (index / 8 - 1) * SEA_METRES);
  const side = SEA_METRES / 8;
  for (const x of squares) {
    for (const z of squares) {
      const corners = [
        { x, z },
        { x, z: z + side },
        { x: x + side, z: z + side },
        { x: x + side, z },
      ];
      mesher.face(
        corners.map((spot) => ({ ...spot, y: level })),
        color,
        glow,
      );
    }
  }
  diorama.add(mesher.geometry(), { finish: 'grainy' });
}

/** Stands up to `count` copies of each model, turned and sized at random, wherever `site` finds room. */
export function strew(
  diorama: Diorama,
  rng: Rng,
  props: readonly (readonly [parts: readonly Part[], count: number])[],
  site: () => Pose | undefined,
): void {
  for (const [parts, count] of props) {
    const poses = range(count)
      .flatMap(() => site() ?? [])
      .map((pose) => ({ yaw: rng.range(0, TAU), scale: rng.range(0.8, 1.3), ...pose }));
    diorama.scatter(model(parts), poses);
  }
}
