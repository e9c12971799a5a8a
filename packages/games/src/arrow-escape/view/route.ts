/** Where a train is drawn, as it runs out along its line. */
import { at, range, vec, type Vec } from '@playloft/engine/rules';
import { xy } from '@playloft/engine/stage';
import { lineAhead } from '../lines';
import type { Sidings, Train } from '../state';
import { SQUARE } from './yard';

/** Spots from its last carriage onwards, in stretches that tunnels part. */
export type Route = Vec[][];

export function spotOf(size: number, cell: number): Vec {
  return vec.scale(xy((cell % size) + 0.5, Math.floor(cell / size) + 0.5), SQUARE);
}

/** It runs on for `beyond` squares past the edge. */
export function routeOf(sidings: Sidings, train: Train, beyond: number): Route {
  const { cells, way } = lineAhead(sidings, train);
  let stretch = train.toReversed().map((cell) => spotOf(sidings.size, cell));
  const route = [stretch];
  let isInTunnel = false;
  for (const cell of cells) {
    if (isInTunnel) route.push((stretch = []));
    stretch.push(spotOf(sidings.size, cell));
    isInTunnel =
      !isInTunnel && sidings.fittings.some((one) => one.kind === 'tunnel' && one.cell === cell);
  }
  for (const _ of range(beyond))
    stretch.push(vec.add(at(stretch, stretch.length - 1), vec.scale(xy(...way), SQUARE)));
  return route;
}

/** What shows of the part between two distances along it, in squares. Each piece has its front first. */
export function partOf(
  route: Route,
  back: number,
  front: number,
): { path: Vec[]; hasFront: boolean }[] {
  let passed = 0;
  return route.flatMap((stretch) => {
    const length = stretch.length - 1;
    const [from, to, hasFront] = [
      Math.max(0, back - passed),
      Math.min(length, front - passed),
      front - passed <= length,
    ];
    passed += length;
    if (from >= to) return [];
    const pointAt = (along: number): Vec =>
      vec.mix(at(stretch, Math.floor(along)), at(stretch, Math.ceil(along)), along % 1);
    const corners = range(length).filter((corner) => corner > from && corner < to);
    return { path: [from, ...corners, to].map(pointAt).toReversed(), hasFront };
  });
}
