import { type Vec, vec } from '@playloft/engine/rules';
import { type Camera, createCamera, type Stage } from '@playloft/engine/stage';
import type { Move } from '../rules';
import type { State } from '../state';

export type ChaseStage = Stage<State, Move>;

/** Stage units to the metre. */
const ZOOM = 9.5;
const LOOK_AHEAD_SECONDS = 0.3;

export function frameCamera({ state, size, tweens }: ChaseStage, car: Vec): Camera {
  const { velocity } = state.car;
  const lead = {
    x: tweens.chase('lead x', velocity.x, 400),
    y: tweens.chase('lead y', velocity.y, 400),
  };
  const closeness = tweens.value('closeness', state.started && state.hearts > 0 ? 1 : 1.35, {
    durationMs: 900,
  });
  return createCamera({
    focus: vec.add(car, vec.scale(lead, LOOK_AHEAD_SECONDS)),
    at: { x: size.width / 2, y: size.height * (size.touch ? 0.46 : 0.52) },
    zoom: ZOOM * closeness,
  });
}
