import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 108,
  backing: 'rock',
  singer: 'brass',
  verse: [
    'Gm Eb F Gm Gm Eb F D',
    'G4 - . G4 Bb4 - D5 - | Eb5 - - D5 Bb4 - . . | F4 - . F4 A4 - C5 - | D5 - - Bb4 G4 - . . | G4 - . G4 Bb4 - D5 - | G5 - - F5 Eb5 - . . | F5 - C5 - A4 - C5 - | D5 - - - F#4 - . .',
  ],
  chorus: [
    'Bb F Gm Eb Bb F Eb D',
    'F5 - F5 - D5 - Bb4 - | C5 - - - F5 - . . | G5 - G5 - D5 - Bb4 - | Eb5 - - - G5 - . . | Bb5 - - F5 D5 - F5 - | A5 - - F5 C5 - F5 - | G5 - Eb5 - Bb4 - Eb5 - | D5 - F#5 - A5 - . .',
  ],
});
