/** A kitchen stroll on the marimba. The band fills out as the jar does. */
import type { Tune } from '@playloft/engine/stage';

const VERSE = `
  B4 . D5 . G5 - D5 B4 | C5 . E5 . G5 - - . | A4 . D5 F#5 A5 - F#5 D5 | G5 - D5 - B4 - . . |
  B4 . E5 . G5 - E5 B4 | C5 . E5 G5 A5 - G5 E5 | F#5 - A5 - D5 E5 F#5 . | G5 - - - . . . . |`;
const BRIDGE = `
  E5 - - G5 C6 - G5 - | D5 - - G5 B5 - G5 - | C5 - E5 - A5 G5 E5 C5 | D5 - F#5 - A5 - . . |
  E5 - G5 - C6 B5 A5 G5 | B5 - G5 - E5 - G5 - | A5 - E5 - C#5 - E5 G5 | F#5 - D5 - A4 - . . |`;
const VERSE_CHORDS = 'G C D G Em C D G';

export const STROLL: Tune = {
  beatsPerMinute: 104,
  chords: `${VERSE_CHORDS} ${VERSE_CHORDS} C G Am D C Em A D ${VERSE_CHORDS}`,
  voices: [
    { instrument: 'marimba', notes: `${VERSE} ${VERSE} ${BRIDGE} ${VERSE}`, volume: 0.8 },
    { instrument: 'guitar', octave: 4, notes: '. . 135 . . . 135 .', volume: 0.5 },
    { instrument: 'bass', octave: 2, notes: '1 - . . 5 - . .', volume: 0.7 },
    { instrument: 'hat', notes: '. o', from: 0.5 },
    { instrument: 'kick', notes: 'x . . .', from: 0.75 },
  ],
};
