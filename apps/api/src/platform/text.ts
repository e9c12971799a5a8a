/** Text from outside files, made fit to store. It stays text: markup in it is neither run nor removed. */

export function plainText(text: string, most: number): string {
  return text
    .replaceAll(/\r\n?/g, '\n')
    .trim()
    .slice(0, most)
    .replaceAll('\t', ' ')
    .replaceAll(/[^\P{Cc}\n]|\p{Surrogate}/gu, '')
    .trim();
}

export function plainLine(text: string, most: number): string {
  return plainText(text.replaceAll(/\s+/g, ' '), most);
}
