/** Slow bells in low gravity. A pulse comes in under a load. */
import type { Tune } from '@playloft/engine/stage';

const FLOAT = `
  G5 - - - Bb5 - D6 - | C6 - - - G5 - Eb5 - | Ab5 - - G5 Eb5 - C5 - | F5 - - - - - . . |
  G5 - Bb5 - Eb6 - D6 - | Bb5 - - - G5 - D5 - | C5 - Eb5 - Ab5 - G5 - | F5 - D5 - Bb4 - . . |`;
const EARTHRISE = `
  C6 - - Ab5 F5 - - - | Bb5 - - G5 Eb5 - - - | Ab5 - F5 - Db5 - F5 - | Eb5 - - - C5 - . . |
  Eb5 - G5 - C6 - Eb6 - | C6 - - - A5 - F5 - | Ab5 - C6 - B5 - Ab5 - | Bb5 - - - F5 - . . |`;
const CHORDS = 'Eb Cm Ab Bb Eb Gm Ab Bb';

export const DRIFT: Tune = {
  beatsPerMinute: 84,
  chords: `${CHORDS} Fm Eb Db Ab Cm F Fm Bb ${CHORDS}`,
  voices: [
    { instrument: 'bell', notes: `${FLOAT} ${EARTHRISE} ${FLOAT}`, volume: 0.6 },
    { instrument: 'strings', octave: 3, notes: '135 - - - - - - -', volume: 0.5 },
    { instrument: 'marimba', octave: 3, notes: '1 5 8 5', volume: 0.5, from: 0.7 },
  ],
};
