/** What the page keeps for a game in the opaque sandbox: values by name, with a prefix for each kind. */
export type Entries = Map<string, unknown>;

/** A value of undefined removes the entry. */
export type Change = [name: string, value: unknown];

export const PREFIXES = {
  local: 'local:',
  session: 'session:',
  cookie: 'cookie:',
  database: 'database:',
  record: 'record:',
} as const;

/** Names the tab whose `sessionStorage` is among the entries. */
export const TAB_ENTRY = 'tab';

/** For all of one game's entries together. */
export const MAX_KEPT_BYTES = 200 * 2 ** 20;

const OVERHEAD_BYTES = 8;

function partsOf(value: object): unknown[] {
  if (value instanceof Map || value instanceof Set) return [...value];
  // These hide what they hold from `Object.entries`.
  if (value instanceof String || value instanceof RegExp) return [String(value)];
  if (value instanceof Error) return [value.message, value.stack, value.cause];
  if (value instanceof ImageData) return [value.data];
  return Object.entries(value).flat();
}

/** Roughly what a value takes to store. */
export function bytesOf(root: unknown): number {
  const seen = new Set<object>();
  const waiting = [root];
  let bytes = 0;
  while (waiting.length > 0) {
    const value = waiting.pop();
    bytes += OVERHEAD_BYTES;
    if (typeof value === 'string') bytes += value.length * 2;
    if (typeof value !== 'object' || value === null || seen.has(value)) continue;
    seen.add(value);
    if (value instanceof Blob) bytes += value.size;
    else if (value instanceof ArrayBuffer) bytes += value.byteLength;
    else if (ArrayBuffer.isView(value)) waiting.push(value.buffer);
    else for (const part of partsOf(value)) waiting.push(part);
  }
  return bytes;
}

/** By how much changes would grow the entries. Each name may be changed once. */
export function growthOf(entries: Entries, changes: Change[]): number {
  const bytesAt = (name: string, value: unknown): number =>
    value === undefined ? 0 : bytesOf([name, value]);
  return changes.reduce(
    (growth, [name, value]) => growth + bytesAt(name, value) - bytesAt(name, entries.get(name)),
    0,
  );
}

export function applyChanges(entries: Entries, changes: Change[]): void {
  for (const [name, value] of changes) {
    if (value === undefined) entries.delete(name);
    else entries.set(name, value);
  }
}

/** The entries of one kind, by their names without its prefix. */
export function entriesUnder<Value>(entries: Iterable<Change>, prefix: string): [string, Value][] {
  return [...entries]
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, value]) => [name.slice(prefix.length), value as Value]);
}
