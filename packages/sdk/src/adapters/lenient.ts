/**
 * Another portal's SDK has calls for analytics, banners and links that mean nothing here, and gains
 * more each year. Any that an adapter does not name does nothing, and resolves.
 */
export function lenient<Known extends object>(known: Known): Known {
  return new Proxy(known, {
    get(target, name) {
      // With a `then`, the SDK itself would pass for a promise.
      if (name in target || typeof name === 'symbol' || name === 'then') {
        return Reflect.get(target, name);
      }
      return async () => {};
    },
  });
}

/** A game that bundles the other SDK, or loads it twice, must not replace the adapter. */
export function defineForGood(name: string, value: object): void {
  if (Object.getOwnPropertyDescriptor(window, name)?.configurable === false) return;
  Object.defineProperty(window, name, { configurable: false, get: () => value, set() {} });
}
