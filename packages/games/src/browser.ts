/** The games as a page sees them: each is its own chunk, fetched when it is opened. */
import type { Game } from '@playloft/engine/stage';

const loaders = import.meta.glob<Game>('./*/index.ts', { import: 'game' });

/** The page's language must come first, since a game's tables hold their words once it is imported. */
export async function loadGame(slug: string): Promise<Game | undefined> {
  return loaders[`./${slug}/index.ts`]?.();
}
