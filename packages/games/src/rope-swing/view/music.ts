/** A calypso that swings a little harder with each wasp eaten. */
import type { Tune } from '@playloft/engine/stage';

const CALL = `
  E5 . G5 . . C6 . G5 | A5 . . F5 . C5 F5 . | D5 . G5 . . B5 . G5 | E5 - . C5 . G4 C5 . |
  E5 . A5 . . C6 . A5 | F5 . . A5 . D6 C6 . | B5 . G5 . D5 F5 . D5 | C5 - - . . . G4 . |`;
const ANSWER = `
  A5 A5 . C6 . A5 F5 . | B5 B5 . D6 . B5 G5 . | G5 . E5 . B4 E5 G5 . | A5 - - E5 . C5 . . |
  D5 F5 . A5 . F5 D5 . | E5 G5 . C6 . G5 E5 . | F#5 . A5 . D6 . C6 . | B5 - G5 - D5 - . . |`;
const CHORDS = 'C F G C Am Dm G C';

export const CANOPY_SONG: Tune = {
  beatsPerMinute: 124,
  chords: `${CHORDS} ${CHORDS} F G Em Am Dm C D G ${CHORDS}`,
  voices: [
    { instrument: 'steelDrum', notes: `${CALL} ${CALL} ${ANSWER} ${CALL}`, volume: 0.8 },
    { instrument: 'bass', octave: 2, notes: '1 - . 3 - . 5 .' },
    { instrument: 'marimba', octave: 4, notes: '. 35 . 35 . . 35 .', volume: 0.4, from: 0.5 },
    { instrument: 'kick', notes: 'x . . x . . x .', from: 0.5 },
    { instrument: 'hat', notes: 'o x', from: 0.8 },
  ],
};
