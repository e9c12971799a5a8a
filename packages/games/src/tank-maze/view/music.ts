/** A toy soldiers' march. */
import type { Tune } from '@playloft/engine/stage';

const STRUT = `
  D5 . A4 . D5 E5 F#5 . | G5 . F#5 E5 D5 . B4 . | A4 . C#5 . E5 F#5 G5 . | F#5 - D5 - A4 . . . |
  B4 . D5 . F#5 . B5 . | G5 F#5 E5 . B4 . E5 . | E5 . C#5 . A4 B4 C#5 . | D5 . D5 . D5 - . . |`;
const CREEP = `
  D5 . . F5 . . A5 . | A#5 - A5 - F5 . D5 . | G5 . . D5 . . A#4 . | A4 C#5 E5 . A5 - . . |
  F5 . . D5 . . A4 . | A#4 - D5 - G5 . . . | F5 . E5 . D5 . A#4 . | A4 . E5 . A5 . C#5 . |`;
const CHORDS = 'D G A D Bm Em A D';

export const MARCH: Tune = {
  beatsPerMinute: 120,
  chords: `${CHORDS} ${CHORDS} Dm A# Gm A Dm Gm A# A ${CHORDS}`,
  voices: [
    { instrument: 'flute', notes: `${STRUT} ${STRUT} ${CREEP} ${STRUT}`, volume: 0.55 },
    { instrument: 'bass', octave: 2, notes: '1 . 5 .', volume: 0.7 },
    { instrument: 'brass', octave: 3, notes: '. 135 . 135', volume: 0.2, from: 0.5 },
    { instrument: 'snare', notes: 'x . o o x . o .', volume: 0.5, from: 0.3 },
  ],
};
