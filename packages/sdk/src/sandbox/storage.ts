/** `localStorage` and `sessionStorage`, which an opaque origin is denied. */
import { type Change, entriesUnder, PREFIXES } from '../protocol';
import { type Keeper, quotaError } from './keeper';

/** Keys and values together, as in Chromium and Firefox. */
const MAX_LENGTH = 5 * 2 ** 20;

type Methods = Pick<Storage, 'key' | 'getItem' | 'setItem' | 'removeItem' | 'clear'>;

/** Games also use a Storage as a plain object, as in `localStorage.best = 5`. */
function asStorage(items: Map<string, string>, methods: Methods): Storage {
  const prototype = Object.create(Storage.prototype, { length: { get: () => items.size } });
  const target: Storage = Object.create(Object.assign(prototype, methods));
  const isItem = (name: string | symbol): name is string =>
    typeof name === 'string' && items.has(name) && !(name in target);
  return new Proxy(target, {
    get: (_target, name) => (isItem(name) ? items.get(name) : Reflect.get(target, name)),
    set(_target, name, value) {
      methods.setItem(String(name), value);
      return true;
    },
    deleteProperty(_target, name) {
      methods.removeItem(String(name));
      return true;
    },
    has: (_target, name) => isItem(name) || name in target,
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_target, name) =>
      isItem(name)
        ? { value: items.get(name), configurable: true, enumerable: true, writable: true }
        : undefined,
  });
}

function createStorage(keeper: Keeper, prefix: string): Storage {
  const items = new Map<string, string>();
  let length = 0;
  const growthBy = (key: string, text: string | undefined): number =>
    (text === undefined ? 0 : key.length + text.length) -
    (items.has(key) ? key.length + (items.get(key) ?? '').length : 0);

  function note(key: string, text: string | undefined): Change {
    length += growthBy(key, text);
    if (text === undefined) items.delete(key);
    else items.set(key, text);
    return [prefix + key, text];
  }

  for (const [key, text] of entriesUnder<string>(keeper.entries, prefix)) note(key, text);
  keeper.onHeard((changes) => {
    for (const [key, text] of entriesUnder<string | undefined>(changes, prefix)) {
      const oldValue = items.get(key);
      note(key, text);
      dispatchEvent(new StorageEvent('storage', { key, oldValue, newValue: text }));
    }
  });

  return asStorage(items, {
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key: unknown) => items.get(String(key)) ?? null,
    setItem(name: unknown, value: unknown) {
      const [key, text] = [String(name), String(value)];
      if (items.get(key) === text) return;
      if (length + growthBy(key, text) > MAX_LENGTH) throw quotaError();
      keeper.checkRoomFor(growthBy(key, text) * 2);
      keeper.write([note(key, text)]);
    },
    removeItem: (key: unknown) => keeper.write([note(String(key), undefined)]),
    clear: () => keeper.write([...items.keys()].map((key) => note(key, undefined))),
  });
}

export function standInForStorage(keeper: Keeper): void {
  Object.defineProperties(window, {
    localStorage: { configurable: true, value: createStorage(keeper, PREFIXES.local) },
    sessionStorage: { configurable: true, value: createStorage(keeper, PREFIXES.session) },
  });
}
