import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 96,
  backing: 'samba',
  singer: 'guitar',
  verse: [
    'D Bm Em A D Bm G A',
    'F#4 . A4 . D5 - C#5 A4 | B4 - . F#4 - . . . | G4 . B4 . E5 - D5 B4 | C#5 - . A4 - . . . | F#4 . A4 . D5 - E5 F#5 | D5 - . B4 - . F#4 . | G4 A4 B4 . D5 . B4 . | A4 - - . E4 . . .',
  ],
  chorus: [
    'G A F#m Bm Em A D D',
    'B4 - D5 - G5 - . F#5 | E5 - . C#5 A4 . . . | A4 - C#5 - F#5 - . E5 | D5 - . B4 F#4 . . . | G4 . B4 . E5 . G5 . | E5 . C#5 . A4 . C#5 . | D5 - F#5 - A5 - F#5 . | D5 - - - . . . .',
  ],
});
