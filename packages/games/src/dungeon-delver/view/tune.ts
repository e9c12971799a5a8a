import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 88,
  backing: 'prowl',
  singer: 'flute',
  verse: [
    'Dm Dm C Dm Bb C Dm A',
    'D5 - - A4 D5 E5 F5 - | E5 D5 A4 - - - . . | E5 - - C5 E5 F5 G5 - | F5 E5 D5 - - - . . | F5 - - D5 Bb4 - D5 - | E5 - - C5 G4 - C5 - | D5 - F5 - A5 - F5 - | E5 - C#5 - A4 - . .',
  ],
  chorus: [
    'Gm Dm Bb A Gm Dm A Dm',
    'Bb5 - - A5 G5 - D5 - | A5 - - G5 F5 - D5 - | D5 - F5 - Bb5 - A5 G5 | A5 - - - E5 - . . | G5 - Bb5 - D6 - Bb5 - | A5 - F5 - D5 - F5 - | E5 - G5 - F5 - E5 - | D5 - - - . . . .',
  ],
});
