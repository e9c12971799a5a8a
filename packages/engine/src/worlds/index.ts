import type { WorldGame } from '../player/host';
import type { WorldFormat } from '../rules';
import type { Game } from '../stage';
import { mountWorld } from './player';

export type { WorldGame } from '../player/host';
export { pack, unpack } from './pack';
export { DATABASE, firstKept, STORE, worldKey } from './shelf';

/** Such a game brings its own shell, so that the other games never download it. */
export function keepingWorld<State, Move, Cue>(
  game: Game<State, Move, Cue>,
  format: WorldFormat<State, Move>,
): WorldGame<State, Move, Cue> {
  const whole: WorldGame<State, Move, Cue> = {
    ...game,
    format,
    mount: (parent, host) => mountWorld(parent, whole, host),
  };
  return whole;
}
