/** Bright tunes for the quick puzzles. */
import type { Tune, Voice } from '@playloft/engine/stage';

function brightly(
  instrument: Voice['instrument'],
  beatsPerMinute: number,
  chords: string,
  notes: string,
): Tune {
  return {
    beatsPerMinute,
    chords,
    voices: [
      { instrument, notes, volume: 0.55 },
      { instrument: 'bass', octave: 2, notes: '1 . . 5 8 . 5 .', volume: 0.45 },
      { instrument: 'guitar', octave: 4, notes: '. . 135 . . . 135 .', volume: 0.25 },
      { instrument: 'hat', notes: 'o . x . o . x o', volume: 0.35 },
    ],
  };
}

export const SPARKLE = brightly(
  'bell',
  92,
  'C Am F G C Em F G Am Em F C Dm G C C F G Em Am Dm G C C',
  `E5 G5 C6 . G5 . E5 . | A5 . E5 . C5 E5 A5 . | F5 A5 C6 . A5 . F5 . | G5 . D5 . B4 D5 G5 . |
   E5 G5 C6 . D6 . E6 . | B5 . G5 . E5 G5 B5 . | C6 . A5 F5 A5 . C6 . | D6 . B5 . G5 . . . |
   C6 B5 A5 . E5 . A5 . | B5 A5 G5 . E5 . G5 . | A5 G5 F5 . C5 . F5 . | E5 . G5 . C6 . . . |
   D5 F5 A5 . D6 . A5 . | B5 . G5 . D5 F5 . . | E5 . C5 . G5 . E5 . | C5 . . . . . G5 . |
   A5 . C6 . F6 . C6 . | B5 . D6 . G5 . . . | G5 . B5 . E6 . B5 . | C6 . A5 . E5 . . . |
   F5 . A5 . D6 C6 A5 . | G5 A5 B5 . D6 . B5 . | C6 . G5 . E5 . G5 . | C6 . . . . . . .`,
);

export const SKIPPING = brightly(
  'marimba',
  96,
  'G G C D G Em Am D C G Am D Em C D G C D Bm Em Am D G G',
  `G4 . B4 D5 . B4 D5 . | G5 . D5 . B4 . G4 . | C5 . E5 G5 . E5 C5 . | D5 . A4 . F#5 . D5 . |
   B4 . D5 G5 . D5 G5 . | E5 . B4 . G5 . E5 . | A4 C5 E5 . A5 . E5 . | F#5 . E5 . D5 . . . |
   E5 E5 . G5 . E5 C5 . | D5 D5 . G5 . D5 B4 . | C5 C5 . E5 . C5 A4 . | A4 B4 C5 . D5 . . . |
   G5 . F#5 E5 . B4 . . | E5 . D5 C5 . G4 . . | A4 . D5 F#5 . A5 . . | G5 . . . D5 . . . |
   G5 . E5 G5 . C6 . . | A5 . F#5 A5 . D5 . . | F#5 . D5 F#5 . B5 . . | G5 . E5 . B4 . . . |
   C5 . E5 A5 . E5 C5 . | D5 . F#5 A5 . F#5 D5 . | G5 . D5 . B4 . D5 . | G4 . . . . . . .`,
);
