/** A flute that winds about like the snake. The band joins in as it grows. */
import type { Tune } from '@playloft/engine/stage';

const WINDING = `
  A4 C5 F5 - E5 F5 A5 - | G5 - F5 D5 Bb4 - . . | G4 C5 E5 - D5 E5 G5 - | F5 - C5 A4 F4 - . . |
  D5 F5 A5 - G5 F5 D5 - | Bb4 D5 G5 - F5 D5 Bb4 - | C5 - E5 - G5 A5 G5 E5 | F5 - - - . . . . |`;
const BASKING = `
  D5 - - F5 Bb5 - A5 G5 | A5 - - F5 C5 - . . | Bb4 - D5 - G5 - F5 D5 | E5 - G5 - C5 - . . |
  F5 - - A5 D6 - C6 A5 | Bb5 - F5 - D5 - F5 - | G5 - D5 - B4 - D5 F5 | E5 - C5 - G4 - . . |`;
const CHORDS = 'F Bb C F Dm Gm C F';

export const SLITHER: Tune = {
  beatsPerMinute: 116,
  chords: `${CHORDS} ${CHORDS} Bb F Gm C Dm Bb G C ${CHORDS}`,
  voices: [
    { instrument: 'flute', notes: `${WINDING} ${WINDING} ${BASKING} ${WINDING}`, volume: 0.6 },
    { instrument: 'bass', octave: 2, notes: '1 . 5 . 8 . 5 .', volume: 0.7 },
    { instrument: 'marimba', octave: 4, notes: '. 3 . 5 . 8 5 3', volume: 0.5, from: 0.3 },
    { instrument: 'hat', notes: 'o . o o', from: 0.5 },
    { instrument: 'kick', notes: 'x . . .', from: 0.7 },
  ],
};
