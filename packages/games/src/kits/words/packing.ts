/**
 * A sorted list of words of one length, as one string. Each word gives only the letters that
 * differ from the word before, and the first of them is a capital: `CatRBDog` is cat, car, cab, dog.
 */

export function pack(words: readonly string[]): string {
  const tails = words.map((word, index) => {
    const shared = word
      .split('')
      .findIndex((letter, place) => letter !== words[index - 1]?.[place]);
    return word.charAt(shared).toUpperCase() + word.slice(shared + 1);
  });
  return tails.join('');
}

export function unpack(packed: string): string[] {
  let word = '';
  return (packed.match(/[A-Z][a-z]*/g) ?? []).map(
    (tail) => (word = word.slice(0, -tail.length) + tail.toLowerCase()),
  );
}
