/** A made-up language, "[Ñéw gámé~~]", in which untranslated and overflowing text stand out. */
import {
  isLiteralElement,
  type MessageFormatElement,
  parse,
} from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import type { Language } from '../words/language';
import { translatedLanguage } from './translated';

export const PSEUDO = 'en-XA';

const PLAIN = 'aceinouyACEINOUY';
const ACCENTED = 'áçéíñöüýÅÇÉÍÑÖÜÝ';
/** Spanish and Portuguese run about a third longer than English. */
const PADDING = 0.35;

function padded(word: string): string {
  const accented = word.replaceAll(/./g, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);
  return accented + '~'.repeat(Math.round(word.length * PADDING));
}

function disguise(elements: MessageFormatElement[]): void {
  for (const element of elements) {
    if (isLiteralElement(element)) element.value = element.value.replaceAll(/[a-z]+/gi, padded);
    if ('options' in element)
      for (const { value } of Object.values(element.options)) disguise(value);
  }
}

export function pseudoLanguage(): Language {
  const texts = new Map<string, string>();
  return translatedLanguage(PSEUDO, (_owner, _key, message) => {
    if (!texts.has(message)) {
      const elements = parse(message, { ignoreTag: true });
      disguise(elements);
      texts.set(message, `[${printAST(elements)}]`);
    }
    return texts.get(message);
  });
}
