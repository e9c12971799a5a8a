import { lerp } from '@playloft/engine/rules';
import { easeInOut, progress, type Size, type Stage, xy } from '@playloft/engine/stage';
import { createLens, type Lens } from '../../kits/perspective/view/lens';
import type { Move } from '../rules';
import type { State } from '../state';

export type SprintStage = Stage<State, Move>;

/** The pitch is drawn this far ahead of the runner. */
export const SIGHT_METRES = 52;
const CHASING = { height: 5.4, behind: 12.5 };
const SHOOTING = { height: 4, behind: 8.6 };
const SWOOP_TICKS = 26;

/** The height on the stage at which the ground ends, wherever the camera is. */
export const edgeOf = ({ height }: Size): number => height * 0.33;

/** It follows the runner, and swoops in for the shot. */
export function lensFor(size: Size, x: number, z: number, chanceTicks: number): Lens {
  const focalLength = Math.min(size.width * 2.15, size.height * 1.52);
  const swoop = easeInOut(progress(chanceTicks, 0, SWOOP_TICKS));
  const y = lerp(CHASING.height, SHOOTING.height, swoop);
  const behind = lerp(CHASING.behind, SHOOTING.behind, swoop);
  const horizon = xy(size.width / 2, edgeOf(size) - (focalLength * y) / (SIGHT_METRES + behind));
  return createLens({ x: 0.55 * x, y, z: z - behind }, horizon, focalLength);
}

export function chanceTicksOf({ chance, shot }: State, blend: number): number {
  return chance === null ? 0 : chance + (shot?.ticks ?? 0) + blend;
}

/** Things fade in at the edge of sight, and out as they near the camera. */
export function clarityAt(z: number, runnerZ: number): number {
  return progress(runnerZ + SIGHT_METRES - z, 0, 9) * progress(z - runnerZ, -3.5, 2);
}
