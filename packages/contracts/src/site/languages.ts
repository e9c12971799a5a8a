/** The query parameter by which any call asks for its words in a language. */
export const LANGUAGE_PARAMETER = 'language';

/** The zero of each set of digits that people type: Arabic, Persian, Devanagari and full-width. */
const ZEROS = [0x660, 0x6f0, 0x966, 0xff10];

export function withPlainDigits(text: string): string {
  return text.replaceAll(/\p{Nd}/gu, (digit) => {
    const values = ZEROS.map((zero) => digit.charCodeAt(0) - zero);
    return String(values.find((value) => value >= 0 && value <= 9) ?? digit);
  });
}

export function withoutPrefix(path: string, prefix: string): string {
  return path.slice(prefix.length) || '/';
}
