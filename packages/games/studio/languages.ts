/** Fetches one language's catalogues for a game in the studio. An English page never loads this. */
import { engineCatalogues } from '@playloft/engine/catalogues';
import {
  type Catalogue,
  PSEUDO,
  pseudoLanguage,
  readCatalogue,
  speak,
  tagsFor,
  translatedLanguage,
} from '@playloft/engine/translation';
import { spoken } from '@playloft/engine/words';

const files = import.meta.glob<string>('../src/*/messages/*.po', {
  query: '?raw',
  import: 'default',
});
/** By language and owner. */
const catalogues = new Map<string, Catalogue>();

async function fetchCatalogue(tag: string, owner: string): Promise<void> {
  const fetchFile = tagsFor(tag)
    .map((name) =>
      owner === 'engine'
        ? engineCatalogues[`./${name}.po`]
        : files[`../src/${owner}/messages/${name}.po`],
    )
    .find(Boolean);
  // A game in English is better than no game.
  const po = await fetchFile?.().catch(() => undefined);
  if (po) catalogues.set(`${tag} ${owner}`, readCatalogue(po));
}

export async function loadLanguage(tag: string, slug: string): Promise<void> {
  await Promise.all(['engine', 'kits', slug].map((owner) => fetchCatalogue(tag, owner)));
  if (spoken().tag === tag) return;
  if (tag === PSEUDO) speak(pseudoLanguage());
  else speak(translatedLanguage(tag, (owner, key) => catalogues.get(`${tag} ${owner}`)?.get(key)));
  // So that a screenshot never catches another script in the device's font.
  await document.fonts.load('600 16px "Baloo Scripts"', spoken().format('engine', 'Pause', {}));
}
