import type { Recording, RunSetup, Vec } from '../rules';
import type { Game, StageSize } from '../stage';
import { createScene } from '../stage/scene';
import { dryDevice } from './dry-stage';

/** The taps that make the move which a game's hint shows, in a run that has come this far. */
export function hintedPath(
  game: Game,
  setup: RunSetup,
  past: Recording,
  size: StageSize,
): readonly Vec[] {
  const { view, run } = createScene(game, dryDevice(size), { setup, past });
  view.hint?.();
  const taps: Vec[] = [];
  // A move may have several steps, such as a mill and the man that it takes.
  for (let step = 0; step < 24 && run.log.length === past.log.length; step += 1) {
    for (const point of view.coach?.()?.path ?? []) {
      taps.push(point);
      view.press?.(point)?.release?.(point);
    }
  }
  return taps;
}
