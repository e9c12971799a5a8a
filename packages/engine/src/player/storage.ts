/** Browser storage may be blocked, full or hold garbage. None of that stops a game. */
import type { ZodMiniType } from 'zod/mini';

export interface Slot<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  clear(): void;
}

export function slot<Value>(key: string, schema: ZodMiniType<Value>): Slot<Value> {
  // What storage refused is still remembered for as long as the game stays open.
  let unsaved: { value: Value | undefined } | undefined;

  function store(value: Value | undefined): void {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      unsaved = undefined;
    } catch {
      unsaved = { value };
    }
  }

  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        return schema.safeParse(JSON.parse(localStorage.getItem(key) ?? 'null')).data;
      } catch {
        return undefined;
      }
    },
    write: store,
    clear: () => store(undefined),
  };
}

export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
