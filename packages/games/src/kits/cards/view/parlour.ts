/** The card tables' tune: an unhurried piano, which a bass and then strings join. */
import type { Tune } from '@playloft/engine/stage';

const OPENING = `
  A4 - C5 - F5 - E5 - | D5 - - A4 F4 - A4 - | G4 - Bb4 - D5 - C5 Bb4 | G4 - - - . . E4 G4 |
  A4 - C5 - F5 - A5 - | F5 - - E5 D5 - A4 - | Bb4 - D5 - G4 - A4 Bb4 |`;
const MIDDLE = `
  D5 - - F5 Bb5 - F5 - | E5 - - G5 C5 - - - | C5 - - E5 A5 - E5 - | F5 - E5 - D5 - - - |
  D5 - Bb4 - G4 - Bb4 D5 | C#5 - E5 - A4 - - - | D5 - F5 - A5 - F5 D5 | E5 - - - C5 - Bb4 - |`;

export const PARLOUR: Tune = {
  beatsPerMinute: 88,
  optional: true,
  chords: 'F Dm Gm C F Dm Gm C  Bb C Am Dm Gm A Dm C  F Dm Gm C F Dm Gm F',
  voices: [
    {
      instrument: 'piano',
      notes: `${OPENING} C5 - - - - - . . | ${MIDDLE} ${OPENING} F4 - - - - - . .`,
      volume: 0.8,
    },
    { instrument: 'guitar', notes: '1 . 35 . 5 . 35 .', volume: 0.5 },
    { instrument: 'bass', notes: '1 - - . 5 - - .', octave: 2, volume: 0.6, from: 0.3 },
    { instrument: 'strings', notes: '135 - - - - - - -', octave: 4, volume: 0.35, from: 0.7 },
  ],
};
