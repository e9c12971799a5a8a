/** Drips and bells over a walking bass. A spider brings in the drums. */
import type { Tune } from '@playloft/engine/stage';

const DRIPS = `
  E5 . B5 . G5 . E5 F#5 | G5 . C6 . G5 . E5 . | F#5 . A5 . D6 . A5 F#5 | B5 - - F#5 D#5 - . . |
  E5 . G5 B5 E6 . B5 G5 | A5 . C6 . E5 . A5 . | F#5 G5 F#5 . D#5 . B4 . | E5 - - - . . . . |`;
const ECHOES = `
  C6 . . C6 . . A5 . | D6 . . D6 . . A5 . | B5 . . B5 . . G5 . | E6 . . C6 . . G5 . |
  A5 . C6 . E6 . C6 . | G5 . B5 . E6 . B5 . | G5 . E5 . C5 . E5 G5 | F#5 - D#5 - B4 - . . |`;
const CHORDS = 'Em C D B Em Am B Em';

export const GROTTO: Tune = {
  beatsPerMinute: 124,
  chords: `${CHORDS} ${CHORDS} Am D G C Am Em C B ${CHORDS}`,
  voices: [
    { instrument: 'bell', notes: `${DRIPS} ${DRIPS} ${ECHOES} ${DRIPS}`, volume: 0.5 },
    { instrument: 'bass', octave: 2, notes: '1 . 3 . 5 . 3 .', volume: 0.7 },
    { instrument: 'strings', octave: 3, notes: '135 - - - - - - -', volume: 0.35, from: 0.3 },
    { instrument: 'hat', notes: '. o', from: 0.5 },
    { instrument: 'kick', notes: 'x . . x . . x .', from: 0.8 },
    { instrument: 'snare', notes: '. . o .', from: 0.8 },
  ],
};
