/** A bass line that pops, and a lead that joins with the second wave. */
import type { Tune } from '@playloft/engine/stage';

const RIFF = `
  C5 . Eb5 . G5 F5 . Eb5 | G5 . . C5 . Bb4 C5 . | F5 . Ab5 . C6 Bb5 . Ab5 | G5 . . Eb5 . C5 . . |
  Ab5 . Ab5 G5 . Eb5 C5 . | Bb5 . Bb5 Ab5 . F5 D5 . | G5 . B5 . D6 . F5 . | G5 - - . D5 . B4 . |`;
const SOAR = `
  Eb5 - G5 - Bb5 - - - | F5 - D5 - Bb4 - - - | C5 - Eb5 - Ab5 - G5 - | G5 - - - Eb5 - . . |
  F5 - Ab5 - C6 - - - | Eb6 - C6 - G5 - - - | F#5 - A5 - D6 - C6 - | B5 - - - G5 . G5 . |`;
const CHORDS = 'Cm Cm Fm Cm Ab Bb G G';

export const KITCHEN_FUNK: Tune = {
  beatsPerMinute: 118,
  chords: `${CHORDS} ${CHORDS} Eb Bb Ab Eb Fm Cm D G ${CHORDS}`,
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 . 8 1 . 5 . 8' },
    { instrument: 'kick', notes: 'x . . x . x . .' },
    { instrument: 'organ', octave: 4, notes: '. 135 . . 135 . . .', volume: 0.3 },
    { instrument: 'lead', notes: `${RIFF} ${RIFF} ${SOAR} ${RIFF}`, volume: 0.55, from: 0.5 },
    { instrument: 'snare', notes: '. . x .', volume: 0.5, from: 0.7 },
    { instrument: 'hat', notes: 'o o x o', from: 0.9 },
  ],
};
