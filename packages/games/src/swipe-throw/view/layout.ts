import type { Size, Stage } from '@playloft/engine/stage';
import { createLens, type Lens } from '../../kits/perspective/view/lens';
import type { Move, State } from '../rules';

export type CourtStage = Stage<State, Move>;

export const PALETTE = {
  ink: '#2c1250',
  ball: '#ff8326',
  rim: '#ff3d3d',
  gold: '#ffd23f',
  sky: '#8ff0ff',
  good: '#4be38a',
};

const EYE = { x: 0, y: 1.9, z: -2.2 };

export function lensFor({ width, height }: Size): Lens {
  const focalLength = Math.min(height * 1.04, width * 1.55);
  return createLens(EYE, { x: width / 2, y: height * 0.54 }, focalLength);
}
