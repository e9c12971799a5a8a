/** Data that is too large to hold up a game's first frame, such as a dictionary. */
export interface Later<Data> {
  fetch(this: void): Promise<void>;
  isHere(this: void): boolean;
  /** Throws until it has been fetched. */
  get(this: void): Data;
}

export function later<Data>(load: () => Promise<Data>): Later<Data> {
  let data: Data | undefined;
  return {
    async fetch() {
      data ??= await load();
    },
    isHere: () => data !== undefined,
    get() {
      if (data === undefined) throw new Error('Await `rules.prepare()` before the first move');
      return data;
    },
  };
}
