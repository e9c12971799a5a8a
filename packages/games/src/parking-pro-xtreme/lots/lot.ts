/**
 * How a lot is written down. Each mark of a map is a square of three metres.
 *
 *   Open ground   .  tarmac       i  ice          z  zebra crossing
 *                 -  lane line below              |  lane line to the right
 *   Behind kerbs  ,  pavement     L  lamp         U  parasol       b  bench
 *                 :  lawn         T  tree         *  flowers
 *                 ~  water        B  boat
 *                 S  shops        A  houses       C  containers
 *   Obstacles     o  cone         O  barrel       = !  barriers    /  a car left askew
 *   In pairs      H  parked, north to south       E  parked, east to west
 *                 h e  the same, but empty        G  lifting gate, east to west
 *                 P  the bay to park in
 *   The start     ^ v < >
 *
 * After changing a lot, run `plan.ts` to prove that it can still be solved.
 */
export type Heading = 'east' | 'south' | 'west' | 'north';

export type District = 'suburb' | 'town' | 'beach' | 'harbour' | 'winter';

export interface Lane {
  heading: Heading;
  /** The row that it runs along, or the column. Both count from 0. */
  line: number;
  cars: number;
}

export interface Lot {
  name: string;
  district: District;
  /** The time that earns a star. */
  parSeconds: number;
  map: string;
  /** Where the nose must point. Without it, either way will do. */
  facing?: Heading;
  lanes?: readonly Lane[];
  van?: true;
  night?: true;
  /** Shown before the start, where a lot brings something new. */
  tip?: string;
}
