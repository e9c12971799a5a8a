import { at, range } from '@playloft/engine/rules';

/** Five stretches of four flights, each with a rule of its own. */
const STRETCHES = ['meadow', 'coast', 'canyon', 'peaks', 'night'] as const;
export type Stretch = (typeof STRETCHES)[number];

export interface Flight {
  stretch: Stretch;
  words: number;
  balloons: number;
  /** The letters that each word begins with. */
  given: 'vowels' | 'first' | 'none';
  /** The theme stays behind a cloud for the first few guesses. */
  isCloudy: boolean;
  /** A wrong vowel costs two balloons. */
  isGusty: boolean;
}

const WEATHER: Record<Stretch, Omit<Flight, 'stretch' | 'words'>> = {
  meadow: { balloons: 9, given: 'vowels', isCloudy: false, isGusty: false },
  coast: { balloons: 9, given: 'first', isCloudy: false, isGusty: false },
  canyon: { balloons: 8, given: 'none', isCloudy: false, isGusty: false },
  peaks: { balloons: 8, given: 'none', isCloudy: true, isGusty: false },
  night: { balloons: 8, given: 'none', isCloudy: true, isGusty: true },
};

export const FLIGHTS: readonly Flight[] = STRETCHES.flatMap((stretch) =>
  range(4).map((leg) => ({ stretch, words: at([3, 4, 4, 5], leg), ...WEATHER[stretch] })),
);
