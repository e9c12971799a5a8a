import type { Game } from '@playloft/contracts';
import { call } from '../api/client';
import { rememberGame } from '../recent';

export function notePlay(game: Game): void {
  rememberGame(game);
  // A play that goes uncounted, offline say, is no concern of the player's.
  call('games/record_play', { navigate: game.slug }).catch(() => undefined);
}
