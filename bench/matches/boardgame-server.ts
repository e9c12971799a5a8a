/** boardgame.io's server on our rules of Four in a Row, with its default store, which is memory. */
import { createRequire } from 'node:module';
import { createRng } from '@playloft/engine/rules';
import { match, type Played } from '@playloft/games/four-in-a-row/match.ts';
import type { Game } from 'boardgame.io';
import type * as Servers from 'boardgame.io/server';

// It has no entry for ES modules.
const { Server }: typeof Servers = createRequire(import.meta.url)('boardgame.io/server');
const world = { rng: createRng(0), cue() {} };

const game: Game<{ json: string }> = {
  name: 'four',
  // As text, since the rules would be slow on immer's proxies.
  setup: () => ({ json: JSON.stringify(match.start(world.rng, { seats: 2, options: {} })) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column: number) {
      const state: Played = JSON.parse(G.json);
      const isLegal = match.play(state, Number(playerID), { column }, world);
      return isLegal ? { json: JSON.stringify(state) } : 'INVALID_MOVE';
    },
  },
};

Server({ games: [game], origins: [] }).app.listen(Number(process.env.PORT), '127.0.0.1', () =>
  process.send?.('ready'),
);
