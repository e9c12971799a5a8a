/** A calypso, which gathers players as the night goes on. */
import type { Tune } from '@playloft/engine/stage';

const CALYPSO = `
  D5 . . F5 . . Bb5 . | G5 . Eb5 . . G5 . . | C5 . . F5 . . A5 . | Bb5 . F5 . . D5 . . |
  D5 F5 . Bb5 . D6 . C6 | Bb5 . G5 . . Eb5 . G5 | F5 . A5 C6 . A5 . C5 | Bb4 . D5 . Bb5 - . . |`;
const LIMBO = `
  G5 G5 . G5 . Bb5 . G5 | F5 F5 . F5 . D5 . . | Eb5 Eb5 . Eb5 . G5 . C6 | A5 - . F5 - . . . |
  Bb5 . . G5 . . D5 . | Eb5 . . G5 . . Bb5 . | C6 . G5 . E5 . G5 . | F5 F5 . A5 . C6 . . |`;
const CHORDS = 'Bb Eb F Bb Bb Eb F Bb';

export const BEACH_PARTY: Tune = {
  beatsPerMinute: 126,
  chords: `${CHORDS} ${CHORDS} Eb Bb Cm F Gm Eb C F ${CHORDS}`,
  voices: [
    { instrument: 'steelDrum', notes: `${CALYPSO} ${CALYPSO} ${LIMBO} ${CALYPSO}`, volume: 0.6 },
    { instrument: 'bass', octave: 2, notes: '1 . . 3 . . 5 .', volume: 0.7 },
    { instrument: 'guitar', octave: 4, notes: '. 135', volume: 0.3, from: 0.15 },
    { instrument: 'hat', notes: 'o . o o', from: 0.3 },
    { instrument: 'kick', notes: 'x . . .', from: 0.5 },
    { instrument: 'snare', notes: '. . . o . . o .', from: 0.7 },
  ],
};
