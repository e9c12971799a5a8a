/** A rocking-chair shuffle, which fills out as she grows. */
import type { Tune } from '@playloft/engine/stage';

const PLAIN = `
  A4 C5 . F5 . A5 G5 F5 | D5 . F5 . A4 - . . | Bb4 D5 . G5 . Bb5 A5 G5 | E5 . G5 . C5 - . . |
  A4 C5 . F5 . A5 C6 A5 | Bb5 . F5 . D5 - F5 . | G5 E5 C5 . D5 E5 G5 . | F5 - . C5 F4 . . . |`;
const PURL = `
  D5 - F5 Bb5 - F5 D5 . | C5 - F5 A5 - F5 C5 . | Bb4 - D5 G5 - A5 Bb5 . | A5 - - F5 D5 - . . |
  F5 G5 F5 D5 Bb5 - . . | A5 Bb5 A5 F5 C6 - . . | B5 . G5 . D5 . F5 . | E5 . G5 . C6 . . . |`;
const PLAIN_CHORDS = 'F Dm Gm C F Bb C F';

export const KNIT_ONE: Tune = {
  beatsPerMinute: 116,
  chords: `${PLAIN_CHORDS} ${PLAIN_CHORDS} Bb F Gm Dm Bb F G C ${PLAIN_CHORDS}`,
  voices: [
    { instrument: 'piano', notes: `${PLAIN} ${PLAIN} ${PURL} ${PLAIN}`, volume: 0.7 },
    { instrument: 'bass', octave: 2, notes: '1 . 3 . 5 . 3 .', volume: 0.8 },
    { instrument: 'hat', notes: 'o . x o', from: 0.4 },
    { instrument: 'guitar', octave: 4, notes: '. 135 . . . 135 . 358', volume: 0.4, from: 0.6 },
    { instrument: 'kick', notes: 'x . . .', from: 0.85 },
  ],
};
