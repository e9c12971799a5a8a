import type { Recording, RunSetup, Vec } from '../rules';
import type { Game, StageSize } from '../stage';
import { createScene } from '../stage/scene';
import { dryDevice } from './dry-stage';

/** Where a game's hint would point, in a run that has come this far. */
export function hintedPath(
  game: Game,
  setup: RunSetup,
  past: Recording,
  size: StageSize,
): readonly Vec[] {
  const { view } = createScene(game, dryDevice(size), { setup, past });
  view.hint?.();
  return view.coach?.()?.path ?? [];
}
