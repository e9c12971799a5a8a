/** Plucked strings and a drum, in five notes. */
import type { Tune } from '@playloft/engine/stage';

const CALL = `
  A4 - C5 D5 E5 - . G5 | E5 D5 C5 - A4 - . . | C5 - D5 E5 G5 - A5 . | G5 E5 D5 - - . . . |
  A5 - G5 E5 D5 - E5 . | C5 . A4 . C5 D5 . . | D5 E5 G5 . D5 . G4 . | A4 - - - . . . . |`;
const ANSWER = `
  C6 . A5 . C6 D6 . . | A5 G5 E5 . G5 A5 . . | D5 . D5 E5 A5 . G5 . | E5 - - . E5 G5 A5 . |
  C6 - A5 - G5 - E5 . | D5 E5 G5 - D5 - . . | E5 . G5 . E5 D5 C5 . | A4 . E5 . A5 - . . |`;

export const TWO_BRUSHES: Tune = {
  beatsPerMinute: 116,
  chords: 'Am Am C G Am F G Am F Am Dm Em C G Em Am Am Am C G Am F G Am F Am Dm Em C G Em Am',
  voices: [
    { instrument: 'guitar', notes: `${CALL} ${ANSWER}`, volume: 0.75 },
    {
      instrument: 'flute',
      octave: 5,
      notes: '5 - - - - - . . 1 - - - . . . .',
      volume: 0.25,
      from: 0.5,
    },
    { instrument: 'bass', octave: 2, notes: '1 . . 1 . . 5 .', volume: 0.6 },
    { instrument: 'kick', notes: 'x . . x . . x o', volume: 0.7, from: 0.3 },
  ],
};
