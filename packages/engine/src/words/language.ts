/** The language that the page speaks, and the `t` through which every word reaches a player. */
import { englishNumber, formatEnglish, type Values } from './english';

export type { Values };

/** A message is its English, in ICU's syntax. `context` tells translators which sense is meant. */
export type Translate = (message: string, values?: Values & { context?: string }) => string;

export interface Language {
  /** Such as `en` or `pt-BR`. */
  tag: string;
  direction: 'ltr' | 'rtl';
  format(owner: string, message: string, values: Values): string;
  number(value: number, decimals?: number): string;
  /** What a recent translation said in English, for which its place on the stage was designed. */
  englishOf(words: string): string | undefined;
}

export const ENGLISH: Language = {
  tag: 'en',
  direction: 'ltr',
  format: (_owner, message, values) => formatEnglish(message, values),
  number: englishNumber,
  englishOf: () => undefined,
};

let current = ENGLISH;

export function spoken(): Language {
  return current;
}

/** A game's tables hold their words from the moment that it is imported, so this comes first. */
export function speak(language: Language): void {
  current = language;
}

/** The `t` of one catalogue. Its owner is a game's slug, `kits` or `engine`. */
export function messagesOf(owner: string): Translate {
  return (message, values = {}) => current.format(owner, message, values);
}
