import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 120,
  backing: 'stroll',
  singer: 'flute',
  verse: [
    'G C G D G C D G',
    'D5 G5 G5 . B5 . G5 . | E5 G5 G5 . C6 - . . | B5 A5 G5 . D5 . G5 . | A5 - F#5 - D5 - . . | D5 G5 G5 . B5 . D6 . | E6 - C6 - G5 - . . | F#5 G5 A5 . D5 . F#5 . | G5 - - - . . . .',
  ],
  chorus: [
    'C G Am Em C G D G',
    'E6 - . E6 D6 C6 . . | D6 - . B5 G5 - . . | C6 - . C6 B5 A5 . . | B5 - . G5 E5 - . . | E5 G5 C6 . E6 - C6 . | D5 G5 B5 . D6 - B5 . | A5 B5 C6 . A5 . F#5 . | G5 - D5 - G5 - . .',
  ],
});
