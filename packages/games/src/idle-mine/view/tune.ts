import type { Tune } from '@playloft/engine/stage';

const VERSE = `
  E5 . G5 E5 C5 . D5 E5 | C5 . A4 . E5 - . .  | F5 . A5 F5 C5 . D5 F5 | D5 - B4 . G4 - . . |
  E5 . G5 E5 C6 . B5 G5 | A5 . E5 . C5 - . E5 | F5 E5 D5 . A4 . C5 .  | B4 . D5 . G5 - . . |`;
const CHORUS = `
  A5 - . F5 C5 . F5 A5  | G5 - . E5 C5 - . .  | F5 - . D5 A4 . D5 F5  | E5 - . C5 A4 - . . |
  A5 - . F5 C5 . F5 A5  | G5 . C6 . G5 . E5 . | D5 . G5 . F5 . D5 B4  | C5 - - - . . . .   |`;
const LULL = `
  A4 - - - C5 - E5 -    | B4 - - - G4 - - -   | A4 - - - C5 - F5 -    | E5 - - - - - . .   |
  D5 - - - F5 - A5 -    | E5 - - - C5 - - -   | A4 - C5 - F5 - E5 -   | D5 - - - . . G4 .  |`;

/** A work song of 74 seconds. More of the band joins in as the mine goes deeper. */
export const WORK_SONG: Tune = {
  beatsPerMinute: 104,
  chords: `C Am F G C Am Dm G | C Am F G C Am Dm G | F C Dm Am F C G C | Am Em F C Dm Am F G`,
  voices: [
    { instrument: 'marimba', notes: VERSE + VERSE + CHORUS + LULL, volume: 0.8 },
    { instrument: 'bass', notes: '1 - . . 5 - . .', octave: 2, volume: 0.7 },
    { instrument: 'guitar', notes: '. . 135 . . . 135 .', octave: 3, volume: 0.5, from: 0.15 },
    { instrument: 'strings', notes: '15 - - - - - - -', octave: 3, volume: 0.35, from: 0.4 },
    { instrument: 'hat', notes: '. o x o', volume: 0.6, from: 0.6 },
    { instrument: 'kick', notes: 'x . . . o . . .', volume: 0.7, from: 0.9 },
  ],
};
