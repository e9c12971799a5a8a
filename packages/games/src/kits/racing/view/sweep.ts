/** Gives a ribbon a body, by drawing a cross-section along it. */
import { createMesher, type Diorama, type Finish } from '@playloft/engine/3d';
import { at } from '@playloft/engine/rules';
import { type Mark, poseOn, type Ribbon, STEP_METRES } from '../ribbon';

/** Marks to one mesh, so that road behind the camera is not drawn. */
const CHUNK_MARKS = 110;

type Edge = readonly [side: number, height: number];

/** It faces up when it runs from left to right. */
export type Strip = readonly [from: Edge, to: Edge, color: string, glow?: number];

/** A strip on the right of the road, and its twin on the left. */
export function bothSides([from, to, color, glow = 0]: Strip): Strip[] {
  return [
    [from, to, color, glow],
    [[-to[0], to[1]], [-from[0], from[1]], color, glow],
  ];
}

/** The strips of a chequered line, for one mark. */
export function chequers(half: number, index: number): Strip[] {
  const count = Math.round(half);
  return Array.from({ length: count }, (_, square) => [
    [half * ((2 * square) / count - 1), 0],
    [half * ((2 * square + 2) / count - 1), 0],
    (square + index) % 2 ? '#ffffff' : '#25203f',
    0.3,
  ]);
}

export function addSweep<Paving>(
  diorama: Diorama,
  ribbon: Ribbon<Paving>,
  stripsAt: (mark: Mark<Paving>, index: number) => readonly Strip[],
  finish: Finish = 'matte',
): void {
  for (let first = 0; first < ribbon.length - 1; first += CHUNK_MARKS) {
    const mesher = createMesher();
    for (let index = first; index < Math.min(first + CHUNK_MARKS, ribbon.length - 1); index += 1) {
      const [near, far] = [index * STEP_METRES, (index + 1) * STEP_METRES];
      for (const [from, to, color, glow] of stripsAt(at(ribbon, index), index)) {
        const corners = [
          poseOn(ribbon, near, ...from),
          poseOn(ribbon, near, ...to),
          poseOn(ribbon, far, ...to),
          poseOn(ribbon, far, ...from),
        ];
        mesher.face(corners, color, glow);
      }
    }
    diorama.add(mesher.geometry(), { finish });
  }
}
