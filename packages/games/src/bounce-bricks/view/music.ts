/** The brigade's band. It gets louder as the fire comes down. */
import type { Tune } from '@playloft/engine/stage';

const ALARM = `
  D5 . A4 . D5 . F5 E5 | D5 - Bb4 - G4 - . . | C#5 . A4 . C#5 . E5 G5 | F5 - D5 - A4 - . . |
  F5 . D5 . Bb4 . D5 F5 | A5 - F5 - C5 - . . | G5 F5 E5 . C#5 . E5 . | D5 - - - . . . . |`;
const RALLY = `
  A5 - - G5 F5 - C5 - | G5 - - F5 E5 - C5 - | F5 - - E5 D5 - A4 - | C#5 - E5 - A5 - . . |
  Bb5 - A5 - F5 - D5 - | G5 - Bb5 - D5 - G5 - | G#5 - E5 - B4 - D5 - | C#5 . E5 . A4 . . . |`;
const CHORDS = 'Dm Gm A Dm Bb F A Dm';

export const BRIGADE: Tune = {
  beatsPerMinute: 112,
  chords: `${CHORDS} ${CHORDS} F C Dm A Bb Gm E A ${CHORDS}`,
  voices: [
    { instrument: 'brass', notes: `${ALARM} ${ALARM} ${RALLY} ${ALARM}`, volume: 0.4 },
    { instrument: 'bass', octave: 2, notes: '1 . 5 . 1 . 5 .', volume: 0.7 },
    { instrument: 'piano', octave: 4, notes: '. 135', volume: 0.3, from: 0.4 },
    { instrument: 'kick', notes: 'x . . .', from: 0.6 },
    { instrument: 'snare', notes: '. . x . . o x o', volume: 0.6, from: 0.75 },
  ],
};
