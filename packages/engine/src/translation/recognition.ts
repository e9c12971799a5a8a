/**
 * Finds the message, and the values, from which an English sentence was made. So a server can write
 * and store English, and put it into each reader's language when it is sent.
 */
import {
  isLiteralElement,
  isPoundElement,
  type MessageFormatElement,
  parse,
} from '@formatjs/icu-messageformat-parser';
import type { Values } from '../words/english';

export interface Reading {
  message: string;
  values: Values;
  /** How many characters of the sentence are the message's own. */
  ownLength: number;
}

type Piece = string | { name: string; isCount: boolean };

/** One way that a message can come out: its pieces, and the values that chose its cases. */
interface Wording {
  pieces: Piece[];
  chosen: Values;
}

const ENGLISH_NUMBER = /^(0|[1-9]\d{0,2}(,\d{3})*)$/;
const ISOLATES = /[\u2068\u2069]/g;

function waysOf(element: MessageFormatElement, counted: string): Wording[] {
  if (isLiteralElement(element)) return [{ pieces: [element.value], chosen: {} }];
  if (isPoundElement(element)) return [{ pieces: [{ name: counted, isCount: true }], chosen: {} }];
  const name = element.value;
  if (!('options' in element)) return [{ pieces: [{ name, isCount: false }], chosen: {} }];
  return Object.entries(element.options).flatMap(([selector, { value }]) =>
    wordingsOf(value, name).map(({ pieces, chosen }) => ({
      pieces,
      chosen: { ...chosen, [name]: selector === 'one' ? 1 : selector },
    })),
  );
}

function wordingsOf(elements: MessageFormatElement[], counted = ''): Wording[] {
  return elements.reduce<Wording[]>(
    (starts, element) =>
      starts.flatMap((start) =>
        waysOf(element, counted).map(({ pieces, chosen }) => ({
          pieces: [...start.pieces, ...pieces],
          chosen: { ...start.chosen, ...chosen },
        })),
      ),
    [{ pieces: [], chosen: {} }],
  );
}

function sourceOf(piece: Piece): string {
  if (typeof piece === 'string') return piece.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return piece.isCount ? '([\\d,]+)' : '(.+?)';
}

function valueOf(text: string): string | number {
  return ENGLISH_NUMBER.test(text) ? Number(text.replaceAll(',', '')) : text;
}

/** Gives every reading of a sentence, the one that explains the most of it first. */
export function createRecogniser(messages: string[]): (sentence: string) => Reading[] {
  const patterns = messages
    .flatMap((message) =>
      wordingsOf(parse(message, { ignoreTag: true })).map(({ pieces, chosen }) => ({
        message,
        chosen,
        names: pieces.flatMap((piece) => (typeof piece === 'string' ? [] : piece.name)),
        literals: pieces.filter((piece) => typeof piece === 'string'),
        form: new RegExp(`^${pieces.map(sourceOf).join('')}$`),
      })),
    )
    .map((pattern) => ({ ...pattern, ownLength: pattern.literals.join('').length }))
    .sort((one, other) => other.ownLength - one.ownLength);

  return (sentence) => {
    const plain = sentence.replaceAll(ISOLATES, '');
    return patterns.flatMap(({ message, chosen, names, literals, form, ownLength }) => {
      // Most are ruled out here, before an expression can backtrack over a long text.
      const found = literals.every((literal) => plain.includes(literal)) && form.exec(plain);
      if (!found) return [];
      const given = names.map((name, index) => [name, valueOf(found[index + 1] ?? '')]);
      return { message, values: { ...chosen, ...Object.fromEntries(given) }, ownLength };
    });
  };
}
