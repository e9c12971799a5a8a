import type { Size, Stage } from '@playloft/engine/stage';
import { createLens, type Lens } from '../../kits/perspective/view/lens';
import type { Move } from '../rules';
import type { State } from '../state';

export type PitchStage = Stage<State, Move>;

export const PALETTE = {
  night: '#0b1440',
  panel: '#1c2a6e',
  gold: '#ffd23f',
  sky: '#8fe9ff',
  good: '#4be38a',
  bad: '#ff5468',
};

/** A tall stage looks down from higher up, which spreads the pitch over it. */
export function lensFor({ width, height }: Size): Lens {
  const focalLength = Math.min(width * 2.17, height * 2.3);
  const drop = height > width ? 0.5 : 0.57;
  const eye = { x: 0, y: (drop * height * 7) / focalLength, z: -7 };
  return createLens(eye, { x: width / 2, y: height * (0.88 - drop) }, focalLength);
}
