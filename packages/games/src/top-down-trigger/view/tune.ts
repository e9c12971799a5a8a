import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 134,
  backing: 'rock',
  singer: 'lead',
  verse: [
    'Cm Cm Ab Bb Cm Cm Fm G',
    'C5 . C5 . G4 . C5 Eb5 | . D5 . C5 G4 . . . | C5 . C5 . Ab4 . C5 Eb5 | . F5 . D5 Bb4 . . . | C5 . C5 . G4 . C5 Eb5 | . G5 . Eb5 C5 . . . | F5 . Ab5 . G5 F5 . C5 | D5 . B4 . G4 . . .',
  ],
  chorus: [
    'Ab Bb Cm Cm Ab Bb G G',
    'Ab5 - - - G5 - Eb5 . | F5 - - - D5 - Bb4 . | G5 - - Eb5 - - C6 - | - - G5 - . . . . | Ab5 - C6 - Eb6 - C6 . | Bb5 - F5 - D6 - Bb5 . | B5 - - G5 - - D5 . | G5 . G5 . G5 . . .',
  ],
});
