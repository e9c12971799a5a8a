import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 116,
  backing: 'waltzer',
  singer: 'bell',
  verse: [
    'C C G G G G C C',
    'G5 F#5 G5 . E5 . C5 . | E5 D#5 E5 . G5 - . . | F5 E5 F5 . D5 . B4 . | D5 C#5 D5 . G5 - . . | B5 . A5 . G5 . F5 . | D5 E5 F5 . B5 . A5 . | G5 . E5 . C6 . G5 . | E5 - C5 - . . . .',
  ],
  chorus: [
    'F F C C D G C C',
    'A5 - C6 - A5 . F5 . | A5 G#5 A5 . C6 - . . | G5 - C6 - G5 . E5 . | G5 F#5 G5 . C6 - . . | D6 . A5 . F#5 . A5 . | B5 . G5 . D5 . B5 . | C6 . G5 . E5 . G5 . | C6 - . . . . . .',
  ],
});
