/** A bossa for the departure lounge, which gets busier with the sky. */
import type { Tune } from '@playloft/engine/stage';

const TAXI = `
  G5 - - Eb5 - - D5 Eb5 | - - G5 - C5 - . . | Ab5 - - F5 - - Eb5 F5 | - - D5 - Bb4 - . . |
  Bb5 - - G5 - - F5 G5 | - - Eb5 - C5 - Eb5 G5 | F5 - Ab5 - C6 - Ab5 F5 | D5 - F5 - Bb5 - . . |`;
const CRUISE = `
  C6 - - - Bb5 - Ab5 - | Bb5 - - - F5 - . . | Bb5 - - - G5 - D5 - | Eb5 - G5 - C6 - . . |
  Ab5 - G5 - F5 - C5 - | D5 - F5 - Ab5 - G5 F5 | G5 - - Eb5 - - Bb4 - | Eb5 - - - . . . . |`;
const TAXI_CHORDS = 'Eb Cm Fm Bb Gm Cm Fm Bb';
const CRUISE_CHORDS = 'Ab Bb Gm Cm Fm Bb Eb Eb';

export const LOUNGE: Tune = {
  beatsPerMinute: 118,
  chords: `${TAXI_CHORDS} ${TAXI_CHORDS} ${CRUISE_CHORDS} ${CRUISE_CHORDS}`,
  voices: [
    { instrument: 'steelDrum', notes: `${TAXI} ${TAXI} ${CRUISE} ${CRUISE}`, volume: 0.65 },
    {
      instrument: 'piano',
      octave: 3,
      notes: '358 . . 358 . . 358 . | . . 358 . . 358 . .',
      volume: 0.45,
    },
    { instrument: 'bass', octave: 2, notes: '1 - - 5 5 - - 1', volume: 0.8, from: 0.3 },
    { instrument: 'hat', notes: 'x o o x o o x o', volume: 0.7, from: 0.6 },
    { instrument: 'kick', notes: 'x . . o', from: 0.9 },
  ],
};
