/** Only a page in another language loads this, and FormatJS with it. */
import { translatedLanguage, type Wording } from '@playloft/engine/translation/language';
import { speak, spoken } from '@playloft/engine/words';

/** Translations by their owner and their key. */
type Catalogues = Partial<Record<string, Partial<Record<string, Wording>>>>;

const known: Catalogues = {};

export function learn(tag: string, files: Catalogues[]): void {
  // Each game brings its own part of the kits' words.
  for (const [owner, words] of files.flatMap((file) => Object.entries(file))) {
    known[owner] = { ...known[owner], ...words };
  }
  if (spoken().tag !== tag) speak(translatedLanguage(tag, (owner, key) => known[owner]?.[key]));
}
