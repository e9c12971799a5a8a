/** The miners, of whom all but the first are earned. */

export type MinerId = 'pip' | 'opal' | 'flint' | 'dash';
export type Options = { miner: MinerId };

interface Knack {
  hearts: number;
  /** How near a crystal must be, in tiles. */
  reach: number;
  pointsForSpareSecond: number;
}

const KNACKS: Record<MinerId, Knack> = {
  pip: { hearts: 5, reach: 0.85, pointsForSpareSecond: 5 },
  opal: { hearts: 4, reach: 1.6, pointsForSpareSecond: 5 },
  flint: { hearts: 7, reach: 0.7, pointsForSpareSecond: 1 },
  dash: { hearts: 3, reach: 0.85, pointsForSpareSecond: 12 },
};

export const knackOf = (miner: MinerId = 'pip'): Knack => KNACKS[miner];
