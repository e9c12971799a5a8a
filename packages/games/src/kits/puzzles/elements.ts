/** Of the entries for a game's elements, that of the one which came in last by this level. */
export function newestAt<Element extends string, Entry>(
  level: number,
  firstLevels: Record<Element, number>,
  entries: Record<Element, Entry>,
): Entry | undefined {
  let newest: Element | undefined;
  for (const element in firstLevels) {
    const first = firstLevels[element];
    if (first <= level && (!newest || first > firstLevels[newest])) newest = element;
  }
  return newest && entries[newest];
}
