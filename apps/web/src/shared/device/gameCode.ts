/** The engine and the games are never part of the site's first script. */
import type { Game } from '@playloft/engine/stage';
import type * as Engine from '@playloft/engine/player';
import type * as Table from '@playloft/games/browser';
import { learnWords } from './language';

export interface GameCode {
  engine: typeof Engine;
  game: Game;
}

const arrived = new Map<string, GameCode>();

/** A game's code if it is here already, so that it can start without waiting for a promise. */
export function arrivedGame(slug: string): GameCode | undefined {
  return arrived.get(slug);
}

export async function importGame(slug: string): Promise<GameCode> {
  const [engine, game] = await Promise.all([import('@playloft/engine/player'), loadGame(slug)]);
  // A tab older than the game has never heard of it, which a reload puts right.
  if (!game) throw new Error(`This page has no code for the game "${slug}"`);
  arrived.set(slug, { engine, game });
  return { engine, game };
}

/** build/game-table.ts says why the page names these files. */
function fileNamed(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${CSS.escape(name)}"]`)?.content;
}

async function loadGame(slug: string): Promise<Game | undefined> {
  // A game's tables hold their words once it is imported, so these come first.
  const words = learnWords('player', `games/${slug}`);
  const own = fileNamed(`game-file:${slug}`);
  if (own) {
    await words;
    const { game }: { game: Game } = await import(/* @vite-ignore */ own);
    return game;
  }
  const [table]: [typeof Table, void] = await Promise.all([
    import(/* @vite-ignore */ fileNamed('game-table') ?? ''),
    words,
  ]);
  return table.loadGame(slug);
}
