import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 108,
  backing: 'prowl',
  singer: 'organ',
  verse: [
    'Am Am E E Am Dm E Am',
    'A4 . C5 . E5 . D#5 E5 | . C5 . A4 . . . . | G#4 . B4 . E5 . F5 E5 | . B4 . G#4 . . . . | A4 . C5 . E5 . A5 . | F5 . D5 . A4 . F5 . | E5 D#5 E5 . B4 . G#4 . | A4 - - . . . . .',
  ],
  chorus: [
    'Dm Am F E Dm Am E E',
    'A5 - - F5 D5 - . . | E5 - - C5 A4 - . . | F5 E5 F5 . A5 . C6 . | B5 - G#5 - E5 - . . | D6 - - A5 F5 - . . | C6 - - A5 E5 - . . | G#5 . B5 . D6 . B5 . | E5 . F5 . E5 . . .',
  ],
});
