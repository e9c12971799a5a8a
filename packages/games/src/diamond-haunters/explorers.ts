/** The explorers, of whom all but the first are earned. */

export type ExplorerId = 'wren' | 'scoot' | 'lumen' | 'bruno';
export type Options = { explorer: ExplorerId };

interface Knack {
  /** In tiles a tick. */
  speed: number;
  /** Of her flash, in tiles. */
  reach: number;
  /** How fast her lantern recovers. */
  recovery: number;
  hearts: number;
}

const KNACKS: Record<ExplorerId, Knack> = {
  wren: { speed: 0.07, reach: 3.4, recovery: 1, hearts: 3 },
  scoot: { speed: 0.085, reach: 2.6, recovery: 1, hearts: 2 },
  lumen: { speed: 0.065, reach: 4.2, recovery: 1.5, hearts: 3 },
  bruno: { speed: 0.063, reach: 3.4, recovery: 1, hearts: 4 },
};

export const knackOf = (id: ExplorerId = 'wren'): Knack => KNACKS[id];
