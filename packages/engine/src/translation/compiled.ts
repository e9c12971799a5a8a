/** Catalogues as a build writes them for a browser, which then needs no parser. */
import { parse } from '@formatjs/icu-messageformat-parser';
import { parsePo } from 'pofile-ts';
import { readCatalogue } from './catalogue';
import { keyOf } from './keys';
import { isPlain, type Wording } from './wording';

/** One with broken syntax is left out, so that its English shows. */
export function compileCatalogue(po: string): [key: string, wording: Wording][] {
  return [...readCatalogue(po)].flatMap(([key, text]): [string, Wording][] => {
    try {
      return [[key, isPlain(text) ? text : parse(text, { ignoreTag: true })]];
    } catch {
      return [];
    }
  });
}

/** By each message's key, the files that use it. */
export function usesIn(template: string): Map<string, string[]> {
  const { items } = parsePo(template);
  return new Map(
    items.map(({ msgid, msgctxt, references }) => [keyOf(msgid, msgctxt), references]),
  );
}
