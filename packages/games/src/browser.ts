/** The games as a page sees them: each is its own chunk, fetched when it is opened. */
import type { Game } from '@playloft/engine/stage';

const loaders = import.meta.glob<Game>('./*/index.ts', { import: 'game' });

export async function loadGame(slug: string): Promise<Game | undefined> {
  return loaders[`./${slug}/index.ts`]?.();
}
