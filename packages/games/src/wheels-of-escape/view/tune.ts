import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 148,
  backing: 'rock',
  singer: 'brass',
  verse: [
    'Gm Gm Cm Gm Eb D Gm D',
    'G4 . Bb4 . C5 C#5 D5 . | . F5 . D5 - . . . | C5 . Eb5 . F5 F#5 G5 . | . Bb5 . G5 - . . . | G5 - Eb5 . Bb4 . Eb5 . | F#5 - D5 . A4 . D5 . | G5 F5 D5 . Bb4 . G4 . | A4 . A4 . D5 - . .',
  ],
  chorus: [
    'Cm Gm D Gm Cm Gm Eb D',
    'G5 - - Eb5 - - C5 . | D5 - - G5 - - . . | A5 - - F#5 - - D5 . | Bb5 - A5 - G5 - . . | C6 - - G5 - - Eb5 . | Bb5 - - G5 - - D5 . | Eb5 . G5 . Bb5 . G5 . | A5 - F#5 - D5 - . .',
  ],
});
