/**
 * The state a tick ago, for views to blend from. Only the fields that a view has read are kept, and
 * they are copied into the same objects each time, so a frame makes no garbage.
 */

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** Makes `kept` equal to `source`, reusing it where it has the same shape. */
function copyOver(kept: unknown, source: unknown): unknown {
  if (Array.isArray(source)) {
    const items: unknown[] = Array.isArray(kept) ? kept : [];
    source.forEach((item, index) => (items[index] = copyOver(items[index], item)));
    items.length = source.length;
    return items;
  }
  if (!isFields(source)) return source;
  const fields = isFields(kept) && !Array.isArray(kept) ? kept : {};
  for (const name in fields) if (!(name in source)) delete fields[name];
  for (const name in source) fields[name] = copyOver(fields[name], source[name]);
  return fields;
}

export interface LastTick {
  /** Call it just before the last tick of a frame. */
  keep(state: unknown): void;
  /** `state` as it was then. A field that is read for the first time is as it is now. */
  of(state: unknown): unknown;
}

export function createLastTick(): LastTick {
  const wanted = new Set<string>();
  const kept: Fields = {};
  return {
    keep(state) {
      if (isFields(state))
        for (const name of wanted) kept[name] = copyOver(kept[name], state[name]);
    },
    of(state) {
      if (!isFields(state)) return state;
      return new Proxy(state, {
        get(now, name) {
          if (typeof name !== 'string') return undefined;
          wanted.add(name);
          return Object.hasOwn(kept, name) ? kept[name] : now[name];
        },
      });
    },
  };
}
