/** The land round a track, and all that stands on it. */
import { createMesher, type Diorama, model, type Point, type Pose } from '@playloft/engine/3d';
import {
  at,
  clamp,
  createRng,
  lerp,
  minBy,
  range,
  type Rng,
  TAU,
  type Vec,
} from '@playloft/engine/rules';
import { blend, easeInOut } from '@playloft/engine/stage';
import { bumps } from '../../kits/outdoors/view/land';
import { raised } from '../../kits/outdoors/view/points';
import { CUT_FENCE, hillAt } from '../course';
import { placeOf, pointAt } from '../../kits/racing/road';
import { FENCE } from '../widths';
import { type Ground } from './ground';
import type { Belt, Theme } from './theme';

const CELL = 10;
const MARGIN = 150;
/** The land keeps this far under the road, so that its coarse cells never poke through. */
const SUNK = 1;
/** It is level with the road this far out, and wild from this much further. */
const SHOULDER = { level: 21, slope: 30 };
/** Metres beyond the fence. */
const BELTS: Record<Belt, [from: number, to: number]> = {
  kerbside: [3.5, 6],
  near: [8, 36],
  far: [20, 85],
  afloat: [34, 120],
  aloft: [28, 110],
};
const TRIES = 8;

interface Land {
  heightAt(point: Vec): number;
  /** From a point to the nearest fence. */
  clearanceAt(point: Vec): number;
  seaLevel: number;
}

function addLand(diorama: Diorama, ground: Ground, { land, sea }: Theme): Land {
  const { road, track } = ground.course;
  const coarse = range(road.marks.length / 6).map((index) => index * 6);
  const seaLevel = sea ? -1.2 * track.hills - 3.5 : -Infinity;
  const wildness = (gap: number): number =>
    easeInOut(clamp((gap - SHOULDER.level) / SHOULDER.slope, 0, 1));

  function sound(point: Vec): Point & { clearance: number } {
    const gapTo = (index: number): number => {
      const mark = at(road.marks, index);
      return (mark.x - point.x) ** 2 + (mark.y - point.y) ** 2;
    };
    const { along, side } = placeOf(road, point, (minBy(coarse, gapTo) ?? 0) * road.step);
    const toCut = ground.gapToCut(point);
    const hill = hillAt(track, point);
    const wild = hill + land.rise + land.rough * bumps(point);
    const country = lerp(hill - SUNK, wild, wildness(toCut + 6));
    const shoulder = ground.on(along, clamp(side, -FENCE - 4, FENCE + 4), -SUNK).y;
    const height = lerp(shoulder, country, wildness(Math.abs(side)));
    const clearance = Math.min(Math.abs(side) - FENCE, toCut - CUT_FENCE);
    return { ...raised(point, toCut < 14 ? Math.min(height, hill - SUNK) : height), clearance };
  }

  const [xs, ys] = [road.marks.map(({ x }) => x), road.marks.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const columns = Math.ceil((Math.max(...xs) + MARGIN - left) / CELL);
  const rows = Math.ceil((Math.max(...ys) + MARGIN - top) / CELL);
  const grid = range(rows + 1).map((row) =>
    range(columns + 1).map((column) => sound({ x: left + column * CELL, y: top + row * CELL })),
  );
  const corner = (column: number, row: number): ReturnType<typeof sound> =>
    at(at(grid, clamp(row, 0, rows)), clamp(column, 0, columns));

  const shades = range(5).map((step) => blend(...land.colors, step / 4));
  const mesher = createMesher();
  for (const row of range(rows)) {
    for (const column of range(columns)) {
      const [from, to] = [corner(column, row + 1), corner(column + 1, row)];
      for (const face of [
        [corner(column, row), from, to],
        [corner(column + 1, row + 1), to, from],
      ]) {
        const heights = face.map(({ y }) => y);
        if (Math.max(...heights) < seaLevel) continue;
        const isSteep = Math.max(...heights) - Math.min(...heights) > 0.62 * CELL;
        const patch = Math.round(2 + 2 * bumps({ x: 2 * at(face, 0).z, y: 2 * at(face, 0).x }));
        mesher.face(face, isSteep ? land.cliff : at(shades, patch));
      }
    }
  }
  if (sea) {
    const shore = [
      [-1, -1],
      [-1, 1],
      [1, 1],
      [1, -1],
    ] as const;
    mesher.face(
      shore.map(([x, z]) => ({ x: 800 * x, y: seaLevel, z: 800 * z })),
      sea.color,
      sea.glow,
    );
  }
  diorama.add(mesher.geometry(), { finish: 'grainy' });

  /** Between the corners of the face that a point is on. */
  function read({ x, y }: Vec, name: 'y' | 'clearance'): number {
    const [across, down] = [(x - left) / CELL, (y - top) / CELL];
    const [column, row] = [Math.floor(across), Math.floor(down)];
    const flip = across - column + (down - row) > 1 ? 1 : 0;
    const base = corner(column + flip, row + flip)[name];
    const sideways = corner(column + 1 - flip, row + flip)[name] - base;
    const onwards = corner(column + flip, row + 1 - flip)[name] - base;
    return (
      base + sideways * Math.abs(across - column - flip) + onwards * Math.abs(down - row - flip)
    );
  }
  return {
    seaLevel,
    heightAt: (point) => read(point, 'y'),
    clearanceAt: (point) => read(point, 'clearance'),
  };
}

function siteFor(belt: Belt, share: number, ground: Ground, land: Land, rng: Rng): Pose[] {
  const { road, track } = ground.course;
  const [from, to] = BELTS[belt];
  for (let tries = 0; tries < TRIES; tries += 1) {
    const along = share * road.length + rng.range(-4, 4) * (1 + tries);
    const point = pointAt(road, along, rng.pick([-1, 1]) * (FENCE + rng.range(from, to)));
    const height = land.heightAt(point);
    const isWet = height < land.seaLevel;
    // The grandstands have the start to themselves.
    const isByStart = belt !== 'far' && Math.min(along, road.length - along) < 36;
    if (isByStart || land.clearanceAt(point) < from - 0.5) continue;
    if (belt !== 'aloft' && isWet !== (belt === 'afloat')) continue;
    const y =
      belt === 'aloft'
        ? hillAt(track, point) + rng.range(-10, 12)
        : Math.max(height, land.seaLevel);
    return [{ ...raised(point, y), yaw: rng.range(0, TAU), scale: rng.range(0.85, 1.3) }];
  }
  return [];
}

export function addCountry(diorama: Diorama, ground: Ground, theme: Theme): void {
  const land = addLand(diorama, ground, theme);
  const rng = createRng(theme.props.length);
  for (const [parts, count, belt] of theme.props) {
    const offset = rng.next();
    const poses = range(count).flatMap((index) =>
      siteFor(belt, (index + offset) / count, ground, land, rng),
    );
    diorama.scatter(model(parts), poses);
  }
}
