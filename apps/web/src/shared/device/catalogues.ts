/** Only a page in another language loads this, and FormatJS with it. */
import { translatedLanguage } from '@playloft/engine/translation/language';
import { speak, spoken } from '@playloft/engine/words';

/** Translations by their owner and their key. */
type Catalogues = Partial<Record<string, Partial<Record<string, string>>>>;

const known: Catalogues = {};

export function learn(tag: string, files: Catalogues[]): void {
  Object.assign(known, ...files);
  if (spoken().tag !== tag) speak(translatedLanguage(tag, (owner, key) => known[owner]?.[key]));
}
