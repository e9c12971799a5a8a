/** A miners' oom-pah in a minor key. */
import type { Tune } from '@playloft/engine/stage';

const MARCH = `
  D4 . F4 A4 D5 . A4 . | Bb4 A4 G4 . D4 . G4 . | A4 . C#5 . E5 D5 C#5 A4 | D5 . A4 . F4 . . . |
  D4 . F4 A4 D5 . F5 . | F5 - D5 . Bb4 . D5 . | E5 . C#5 . A4 B4 C#5 . | D5 - - . D4 . . . |`;
const TEA_BREAK = `
  F4 - A4 - C5 - A4 C5 | E5 - C5 - G4 - . . | G4 - Bb4 - D5 - Bb4 D5 | F5 - D5 - A4 - . . |
  Bb4 C5 D5 . F5 . D5 . | A4 Bb4 C5 . F5 . C5 . | G4 A4 Bb4 . D5 . G5 . | E5 . C#5 . A4 . . . |`;
const MARCH_CHORDS = 'Dm Gm A Dm Dm Bb A Dm';

export const WORK_SONG: Tune = {
  beatsPerMinute: 128,
  chords: `${MARCH_CHORDS} ${MARCH_CHORDS} F C Gm Dm Bb F Gm A ${MARCH_CHORDS}`,
  voices: [
    {
      instrument: 'brass',
      notes: `${MARCH} ${MARCH} ${TEA_BREAK} ${MARCH}`,
      volume: 0.6,
      from: 0.4,
    },
    { instrument: 'bass', octave: 2, notes: '1 . 5 .' },
    { instrument: 'organ', octave: 4, notes: '. 135', volume: 0.35 },
    { instrument: 'snare', notes: '. . x . . . x o', volume: 0.6, from: 0.6 },
    { instrument: 'bell', octave: 5, notes: '. . . . . . 8 .', volume: 0.3, from: 0.75 },
  ],
};
