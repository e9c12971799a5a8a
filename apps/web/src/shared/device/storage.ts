/** Local storage that never throws. What the browser will not keep lasts until the page closes. */
const unsaved = new Map<string, string>();

export function readText(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeText(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export function remove(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Blocked storage has no keys of its own.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Undefined for a missing value and for garbage alike. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? '');
  } catch {
    return undefined;
  }
}

export function writeJson(key: string, value: unknown): void {
  writeText(key, JSON.stringify(value));
}

/** The sound items of a stored list. */
export function readList<Item>(key: string, isItem: (value: unknown) => value is Item): Item[] {
  const list = readJson(key);
  return Array.isArray(list) ? list.filter(isItem) : [];
}

export function hasTexts<Name extends string>(
  value: unknown,
  ...names: Name[]
): value is Record<Name, string> {
  if (typeof value !== 'object' || value === null) return false;
  return names.every((name) => typeof Reflect.get(value, name) === 'string');
}

/** Calls back when another tab changes one of the keys, or clears them all. */
export function watchOtherTabs(keys: string[], onChange: () => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === null || keys.includes(key)) onChange();
  });
}
