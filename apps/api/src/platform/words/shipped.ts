/** The languages that this release holds, and the site's own messages in each. */
import {
  type Catalogue,
  createRecogniser,
  keyOf,
  messageIn,
  type Reading,
  tagsFor,
  translatedLanguage,
} from '@playloft/engine/translation';
import { siteCatalogues } from '../../messages/files';

export const SHIPPED_LANGUAGES = ['en', ...Object.keys(siteCatalogues).sort()];

export interface Shipped {
  catalogue: Catalogue;
  language: ReturnType<typeof translatedLanguage>;
  recognise: (sentence: string) => Reading[];
}

/** The one whose catalogues serve a tag, as `pt` does `pt-BR`. */
export function shippedTagFor(tag: string): string | undefined {
  return tagsFor(tag).find((name) => SHIPPED_LANGUAGES.includes(name));
}

/** Each message as itself, so that an operator's text is found inside one. */
function english(): Catalogue {
  const keys = (Object.values(siteCatalogues)[0] ?? []).map(([key]) => key);
  return new Map(keys.map((key) => [key, messageIn(key)]));
}

function read(tag: string): Shipped {
  const catalogue = tag === 'en' ? english() : new Map(siteCatalogues[tag]);
  return {
    catalogue,
    language: translatedLanguage(tag, (_owner, key) => catalogue.get(key)),
    recognise: createRecogniser([...catalogue.keys()].filter((key) => key.includes('{'))),
  };
}

const held = new Map<string, Shipped>();

/** English, for a language that has no catalogues. */
export function shippedIn(wanted: string): Shipped {
  const tag = shippedTagFor(wanted) ?? 'en';
  const shipped = held.get(tag) ?? read(tag);
  held.set(tag, shipped);
  return shipped;
}

/** The translations that have one context, by their English. */
export function inContext(tag: string, context: string): Map<string, string> {
  const start = keyOf('', context);
  return new Map(
    [...shippedIn(tag).catalogue].flatMap(([key, text]) =>
      key.startsWith(start) ? [[key.slice(start.length), text] as const] : [],
    ),
  );
}

/** A list that translators write afresh for their language, with spaces between its words. */
export function wordListIn(tag: string, context: string): string[] {
  return [...inContext(tag, context).values()].flatMap((list) => list.split(' '));
}
