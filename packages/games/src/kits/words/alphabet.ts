export const ALPHABET: readonly string[] = 'abcdefghijklmnopqrstuvwxyz'.split('');

export function lettersIn(word: string): string[] {
  return [...new Set(word)];
}
