/** The item at an index that the caller knows to exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

/** 0, 1, … count - 1. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let next = 0; next + 1 <= count; next += 1) numbers.push(next);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The first item with the highest value. */
export function maxBy<Item>(
  items: Iterable<Item>,
  valueOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestValue = -Infinity;
  for (const item of items) {
    const value = valueOf(item);
    if (value > bestValue) {
      best = item;
      bestValue = value;
    }
  }
  return best;
}

/** The first item with the lowest value. */
export function minBy<Item>(
  items: Iterable<Item>,
  valueOf: (item: Item) => number,
): Item | undefined {
  return maxBy(items, (item) => -valueOf(item));
}

/** A deep copy of plain JSON. */
export function clone<Json>(value: Json): Json {
  return JSON.parse(JSON.stringify(value)) as Json;
}

/** For what is dear to make and never changes: it is made when it is first asked for. */
export function once<Made>(make: () => Made): () => Made {
  let kept: { made: Made } | undefined;
  return () => (kept ??= { made: make() }).made;
}
