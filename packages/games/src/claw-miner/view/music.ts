/** A prospector's picking tune, which hurries in the last seconds of a dig. */
import type { Tune } from '@playloft/engine/stage';

const PICKING = `
  G4 B4 D5 G5 . D5 B4 . | G4 A4 B4 D5 - B4 . . | C5 E5 G5 E5 A5 G5 E5 . | D5 - B4 - G4 . . . |
  B4 D5 G5 . B5 . G5 . | E5 G5 B5 G5 E5 - . . | D5 F#5 A5 F#5 E5 D5 A4 . | G4 - D5 - G5 . . . |`;
const YODEL = `
  E5 - C6 - E5 - C6 . | G5 E5 C5 E5 G5 - . . | D5 - B5 - D5 - B5 . | G5 D5 B4 D5 G5 - . . |
  C5 E5 A5 . C6 . A5 . | B5 - G5 - E5 - . . | C#5 E5 A5 G5 E5 C#5 A4 . | D5 . F#5 . A5 - . . |`;
const CHORDS = 'G G C G G Em D G';

export const PROSPECTOR: Tune = {
  beatsPerMinute: 118,
  chords: `${CHORDS} ${CHORDS} C C G G Am Em A D ${CHORDS}`,
  voices: [
    { instrument: 'guitar', notes: `${PICKING} ${PICKING} ${YODEL} ${PICKING}`, volume: 0.75 },
    { instrument: 'bass', octave: 2, notes: '1 . . . 5 . . .', volume: 0.7 },
    { instrument: 'organ', octave: 3, notes: '. . 135 .', volume: 0.25, from: 0.3 },
    { instrument: 'snare', notes: '. . o o', volume: 0.6, from: 0.7 },
  ],
};
