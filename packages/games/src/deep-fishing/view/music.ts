/** A slow air for the way down, which the band joins on the way up. */
import type { Tune } from '@playloft/engine/stage';

const AIR = `
  G4 - Bb4 - Eb5 - - . | G5 - Eb5 - C5 - - . | Ab4 - C5 - Eb5 - F5 G5 | F5 - - - D5 - Bb4 . |
  Eb5 - G5 - Bb5 - G5 . | Ab5 - F5 - C5 - Eb5 . | D5 - F5 - Bb4 - D5 . | Eb5 - - - - - . . |`;
const SWELL = `
  C6 - - Bb5 Ab5 - Eb5 . | Bb5 - - Ab5 G5 - D5 . | Ab5 - - G5 F5 - C5 . | Eb5 - G5 - C6 - - . |
  C6 - Ab5 - Eb5 - Ab5 . | Bb5 - G5 - Eb5 - G5 . | A5 - F5 - C5 - Eb5 . | D5 - - - Bb4 - . . |`;
const CHORDS = 'Eb Cm Ab Bb Eb Fm Bb Eb';

export const TIDE: Tune = {
  beatsPerMinute: 100,
  chords: `${CHORDS} ${CHORDS} Ab Gm Fm Cm Ab Eb F Bb ${CHORDS}`,
  voices: [
    { instrument: 'flute', notes: `${AIR} ${AIR} ${SWELL} ${AIR}`, volume: 0.5 },
    { instrument: 'piano', octave: 3, notes: '1 5 8 5 3 5 8 5', volume: 0.4 },
    { instrument: 'bass', octave: 2, notes: '1 . . 1 5 . . .', volume: 0.7, from: 0.4 },
    { instrument: 'hat', notes: 'o o x o', from: 0.8 },
    { instrument: 'kick', notes: 'x . . .', from: 0.8 },
  ],
};
