/** A pit band on tiptoe. */
import type { Tune } from '@playloft/engine/stage';

const SNEAK = `
  G4 . Bb4 . D5 . C#5 D5 | Eb5 . C5 . G4 . . . | F#4 . A4 . D5 . C5 A4 | Bb4 . G4 . D4 . . . |
  G5 . F5 . Eb5 . Bb4 . | D5 . F5 . Bb5 . F5 . | A5 . F#5 . D5 Eb5 D5 . | G5 . D5 . G4 . . . |`;
const TUMBLE = `
  D5 Eb5 F5 . Bb5 . F5 . | C5 D5 Eb5 . A5 . F5 . | Bb4 C5 D5 . G5 . D5 . | A4 . D5 . F#5 . . . |
  G5 F5 Eb5 . C5 . Eb5 . | D5 C5 Bb4 . G4 . Bb4 . | A4 C#5 E5 . G5 . E5 . | D5 . F#5 . A5 . . . |`;
const CHORDS = 'Gm Cm D Gm Eb Bb D Gm';

export const OVERTURE: Tune = {
  beatsPerMinute: 120,
  chords: `${CHORDS} ${CHORDS} Bb F Gm D Cm Gm A D ${CHORDS}`,
  voices: [
    { instrument: 'piano', notes: `${SNEAK} ${SNEAK} ${TUMBLE} ${SNEAK}`, volume: 0.8 },
    { instrument: 'bass', octave: 2, notes: '1 . 5 .' },
    { instrument: 'brass', octave: 3, notes: '. 35', volume: 0.3, from: 0.7 },
  ],
};
