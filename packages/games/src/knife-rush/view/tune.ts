import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 144,
  backing: 'waltzer',
  singer: 'brass',
  verse: [
    'Am Am E Am Dm Am E Am',
    'E5 D#5 E5 F5 E5 . C5 . | A4 . C5 . E5 - . . | D5 C#5 D5 E5 D5 . B4 . | C5 . A4 . E4 - . . | F5 E5 F5 G5 A5 . F5 . | E5 . C5 . A4 . C5 . | B4 . E5 . G#5 . B5 . | A5 . E5 . A4 . . .',
  ],
  chorus: [
    'C G G C Dm Am E E',
    'G5 - . E5 G5 - C6 . | B5 - G5 - D5 - . . | F5 - . D5 F5 - B5 . | C6 - G5 - E5 - . . | A5 . F5 . D5 . F5 . | A5 . E5 . C5 . E5 . | G#5 A5 B5 . G#5 A5 B5 . | E6 - . . E5 . . .',
  ],
});
