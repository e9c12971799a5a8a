import { parsePo } from 'pofile-ts';
import { keyOf } from './keys';

/** Translations by `keyOf` their English. */
export type Catalogue = ReadonlyMap<string, string>;

/** Leaves out what is empty, obsolete or marked as needing work. */
export function readCatalogue(po: string): Catalogue {
  return new Map(
    parsePo(po).items.flatMap(({ msgid, msgctxt, msgstr: [text], flags, obsolete }) =>
      text && !obsolete && !flags['fuzzy'] ? [[keyOf(msgid, msgctxt), text] as const] : [],
    ),
  );
}

/** The catalogues that can serve a language, best first: `pt-BR`, then `pt`. */
export function tagsFor(tag: string): string[] {
  const { baseName, language } = new Intl.Locale(tag);
  return [...new Set([baseName, language])];
}
