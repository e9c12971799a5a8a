const MAX_STEM_LENGTH = 60;

/** Undefined for a name in another script, which leaves nothing. */
export function slugOf(name: string): string | undefined {
  const plain = name
    .normalize('NFKD')
    .replaceAll(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return plain
    .slice(0, MAX_STEM_LENGTH)
    .match(/[a-z\d]+/g)
    ?.join('-');
}
