import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 126,
  backing: 'prowl',
  singer: 'bell',
  verse: [
    'Em Em C D Em G Am B',
    'E5 . G5 B5 . G5 E5 . | F#5 G5 . E5 - - . . | E5 . G5 C6 . B5 G5 . | A5 - F#5 - D5 - . . | E5 . G5 B5 . E6 D6 . | B5 - G5 - D5 - G5 . | A5 . C6 B5 A5 . E5 . | F#5 - - - B4 - . .',
  ],
  chorus: [
    'G D Em C G D C B',
    'D6 - B5 - G5 A5 B5 . | A5 - - F#5 D5 - . . | G5 A5 B5 - E6 - B5 . | C6 - - G5 E5 - . . | D6 - B5 - G5 B5 D6 . | F#6 - D6 - A5 - . . | E6 D6 C6 B5 G5 - E5 . | F#5 - D#5 - B4 - . .',
  ],
});
