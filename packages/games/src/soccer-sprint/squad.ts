/** The runners, of whom all but the first are earned. */

export type RunnerId = 'sol' | 'mara' | 'tank' | 'blaze';
export type Options = { runner: RunnerId };

interface Knack {
  /** How far a shot at full power may stray, in metres. */
  stray: number;
  /** What she begins a run with. */
  isBooted: boolean;
  isFiredUp: boolean;
}

const KNACKS: Record<RunnerId, Knack> = {
  sol: { stray: 0.75, isBooted: false, isFiredUp: false },
  mara: { stray: 0.4, isBooted: false, isFiredUp: false },
  tank: { stray: 0.9, isBooted: true, isFiredUp: false },
  blaze: { stray: 0.75, isBooted: false, isFiredUp: true },
};

export const knackOf = (id: RunnerId = 'sol'): Knack => KNACKS[id];
