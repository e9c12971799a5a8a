/** Lounge music for the terminal. It fills out with the sky. */
import type { Tune } from '@playloft/engine/stage';

const LOUNGE = `
  A5 - . G5 - . E5 . | F5 - - . D5 . A4 . | Bb5 - . A5 - . F5 . | G5 - - . E5 . C5 . |
  E5 - . C5 - . A5 . | F5 - . D5 - . A5 . | G5 . Bb5 . D6 - C6 Bb5 | G5 - - - . . . . |`;
const HORIZON = `
  D6 - - . Bb5 - F5 . | C6 - - . A5 - E5 . | Bb5 - - . G5 - D5 . | A5 - F5 - C5 - . . |
  F5 . Bb5 . D6 - . . | C#6 - A5 - E5 - . . | D5 . F5 . A5 - C6 . | G5 - E5 - C5 - . . |`;
const CHORDS = 'F Dm Bb C Am Dm Gm C';

export const TERMINAL: Tune = {
  beatsPerMinute: 112,
  chords: `${CHORDS} ${CHORDS} Bb Am Gm F Bb A Dm C ${CHORDS}`,
  voices: [
    { instrument: 'marimba', notes: `${LOUNGE} ${LOUNGE} ${HORIZON} ${LOUNGE}`, volume: 0.7 },
    { instrument: 'bass', octave: 2, notes: '1 - . 5 5 - . 1', volume: 0.65 },
    { instrument: 'guitar', octave: 4, notes: '135 . . 135 . . 135 .', volume: 0.3, from: 0.3 },
    { instrument: 'hat', notes: 'o o x o', from: 0.55 },
    { instrument: 'strings', octave: 4, notes: '35 - - - - - - -', volume: 0.3, from: 0.8 },
  ],
};
