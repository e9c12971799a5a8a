/** Quiet tunes to think by. They are silent until the player turns music on. */
import type { Tune, Voice } from '@playloft/engine/stage';

function quietly(
  instrument: Voice['instrument'],
  beatsPerMinute: number,
  chords: string,
  notes: string,
): Tune {
  return {
    beatsPerMinute,
    chords,
    optional: true,
    voices: [
      { instrument, notes, volume: 0.55 },
      { instrument: 'piano', octave: 3, notes: '1 . 5 . 8 . 5 .', volume: 0.35 },
      { instrument: 'strings', octave: 3, notes: '135 - - - - - - -', volume: 0.2 },
    ],
  };
}

export const MORNING = quietly(
  'flute',
  66,
  'G Em C D G Bm C D Em C G D C Am D G Em C D G',
  `B4 - D5 - G5 - - . | E5 - G5 - B4 - - . | C5 - E5 G5 E5 - C5 . | D5 - - - A4 - . . |
   B4 - D5 - G5 - A5 B5 | F#5 - D5 - B4 - - . | E5 - G5 - C6 - B5 A5 | F#5 - - - . . . . |
   G5 - - E5 B4 - . . | E5 - - C5 G4 - . . | D5 - G5 - B5 - G5 . | A5 - F#5 - D5 - . . |
   G5 - E5 - C5 - E5 . | A5 - E5 - C5 - . . | D5 E5 F#5 - A5 - F#5 . | G5 - - - . . . . |
   B4 - - - E5 - - . | C5 - - - G5 - - . | F#5 - E5 - D5 - A4 . | G4 - - - - - . .`,
);

export const EVENING = quietly(
  'bell',
  60,
  'Am F C G Am Dm E Am F G Em Am Dm F E E Am F G Am',
  `A4 . C5 . E5 . . . | F5 . C5 . A4 . . . | G4 . C5 . E5 . G5 . | D5 . . . B4 . . . |
   C5 . E5 . A5 . . . | F5 . D5 . A5 . F5 . | E5 . B4 . G#4 . B4 . | A4 . . . . . . . |
   A5 . . . F5 . C5 . | B5 . . . G5 . D5 . | G5 . E5 . B4 . . . | C5 . E5 . A5 . . . |
   D6 . A5 . F5 . . . | C6 . A5 . F5 . . . | B5 . G#5 . E5 . . . | D5 . . . B4 . . . |
   E5 . . . A5 . . . | F5 . . . C5 . . . | D5 . B4 . G4 . B4 . | A4 . . . . . . .`,
);

export const TEAHOUSE = quietly(
  'guitar',
  64,
  'D Bm D A Bm G A D G D Em A Bm G A D G A D D',
  `D5 . E5 F#5 A5 - . . | B5 . A5 F#5 D5 - . . | F#5 . A5 . D6 - B5 A5 | E5 - - . A4 . . . |
   B4 . D5 E5 F#5 - . . | B5 . A5 . D5 - E5 . | E5 F#5 A5 . E5 - . . | D5 - - - . . . . |
   B5 . D6 . B5 A5 . . | A5 . F#5 . D5 - . . | E5 . B5 . E5 F#5 E5 . | A4 - B4 . E5 - . . |
   F#5 . B5 . D6 - B5 . | D6 . B5 A5 B5 - . . | A5 . E5 . F#5 E5 . . | D5 - A4 - D5 - . . |
   B4 . D5 . E5 - D5 . | E5 . A5 . F#5 E5 . . | D5 - - - A5 . . . | D5 - - - - - . .`,
);

export const LAGOON = quietly(
  'marimba',
  72,
  'F Dm Bb C F Am Bb C Dm Am Bb F Gm C F Dm Bb C F F',
  `A4 . C5 F5 . C5 A4 . | D5 . F5 A5 . F5 D5 . | D5 . Bb4 D5 F5 . . . | E5 . G5 . C5 . . . |
   F5 . A5 C6 . A5 F5 . | E5 . A5 . C5 . E5 . | F5 . D5 Bb5 . F5 . . | G5 . E5 . C5 . . . |
   A5 . . F5 D5 . . . | C6 . . A5 E5 . . . | Bb5 . F5 . D5 . F5 . | A5 . F5 . C5 . . . |
   G5 . Bb5 . D5 . G5 . | E5 . G5 C6 . G5 . . | A5 . . . F5 . C5 . | D5 . F5 . A4 . . . |
   Bb4 . D5 F5 . D5 . . | C5 . E5 G5 . E5 . . | F5 . C5 . A4 . C5 . | F5 . . . . . . .`,
);
