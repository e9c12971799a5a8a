/** The games as a page sees them: each is its own chunk, fetched when it is opened. */
import type { Game } from '@playloft/engine/stage';

const loaders = import.meta.glob<Game>('./*/index.ts', { import: 'game' });

/** A page speaks one language, since a game's tables hold their words once it is imported. */
export async function loadGame(slug: string, language = 'en'): Promise<Game | undefined> {
  if (language !== 'en') {
    const { loadLanguage } = await import('./languages');
    await loadLanguage(language, slug);
  }
  return loaders[`./${slug}/index.ts`]?.();
}
