/** In characters: what two lines hold beside a face, in a strip of four on a phone. */
const SHORT_NAME = 14;

/** In a crowded strip, such a name takes its face's room too. */
export function isLongName(name: string): boolean {
  return name.length > SHORT_NAME;
}
