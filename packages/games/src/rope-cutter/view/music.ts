/** Five notes, plucked under the lanterns. */
import type { Tune } from '@playloft/engine/stage';

const STREET = `
  A4 . C5 D5 F5 - D5 C5 | D5 - - . A4 . C5 . | D5 . F5 G5 A5 - G5 F5 | G5 - - - . . C5 D5 |
  F5 - A5 - C6 - A5 G5 | A5 G5 F5 - D5 - . . | C5 . D5 . G5 - A5 G5 | F5 - - - . . . . |`;
const RIVER = `
  D6 - - C6 A5 - - . | C6 - - A5 E5 - - . | F5 - G5 - D5 - F5 - | C5 - - - A4 - C5 - |
  D5 F5 G5 - - . D6 - | C6 A5 - - F5 - D5 - | F5 - D5 - F5 G5 A5 - | G5 - - - . . . . |`;
const CHORDS = 'F Dm Bb C F Dm C F';

export const LANTERNS: Tune = {
  beatsPerMinute: 96,
  chords: `${CHORDS} Dm Am Bb F Gm Dm Bb C ${CHORDS}`,
  voices: [
    { instrument: 'guitar', notes: `${STREET} ${RIVER} ${STREET}` },
    { instrument: 'bell', octave: 4, notes: '1 . . 5 . . 8 .', volume: 0.3 },
    { instrument: 'bass', octave: 2, notes: '1 - - - . . 5 .', volume: 0.6 },
    { instrument: 'hat', notes: '. . o . . o o .', from: 0.6 },
  ],
};
