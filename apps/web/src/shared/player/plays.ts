import type { Game } from '@playloft/contracts';
import { call } from '../api/client';
import { rememberGame } from '../catalogue/recent';

/** The server counts one play of a game a day. */
const counted = new Set<string>();

export function notePlay(game: Game): void {
  rememberGame(game);
  const mark = `${game.slug} ${new Date().getUTCDate()}`;
  if (counted.has(mark)) return;
  counted.add(mark);
  // A play that goes uncounted, offline say, is no concern of the player's.
  call('games/record_play', { navigate: game.slug }).catch(() => counted.delete(mark));
}
