import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 144,
  backing: 'samba',
  singer: 'lead',
  verse: [
    'G G C D G Em C D',
    'D5 . G5 . B5 A5 G5 . | . D5 . G5 - . . . | E5 . G5 . C6 B5 G5 . | . F#5 . A5 - . . . | D5 . G5 . B5 A5 G5 . | . E5 . B5 - . G5 . | C6 . B5 . G5 . E5 . | F#5 . A5 . D5 . . .',
  ],
  chorus: [
    'C D Bm Em C D G G',
    'G5 - . E5 G5 - . . | A5 - . F#5 A5 - . . | B5 - . F#5 B5 . D6 . | B5 - G5 - E5 - . . | C6 . C6 . B5 . G5 . | A5 . A5 . F#5 . D5 . | G5 . B5 . D6 . B5 . | G5 - - . . . . .',
  ],
});
