import { type Camera, createCamera, type Stage } from '@playloft/engine/stage';
import { SKY } from '../course';
import type { Move } from '../rules';
import type { State } from '../state';

export type FlightStage = Stage<State, Move>;

const FLOOR_DEPTH = 34;

export function cameraOf({ size, state }: FlightStage, ballX = state.ball.x): Camera {
  return createCamera({
    focus: { x: ballX, y: SKY + FLOOR_DEPTH },
    at: { x: size.width * 0.24, y: size.height },
    zoom: Math.min(size.width / 380, size.height / (SKY + FLOOR_DEPTH)),
  });
}
