import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 124,
  backing: 'prowl',
  singer: 'lead',
  verse: [
    'F#m D A E F#m D E E',
    'F#5 . C#5 . F#5 A5 . . | F#5 . D5 . F#5 A5 . . | E5 . C#5 . E5 A5 . . | G#5 . E5 . B4 . . . | F#5 . C#5 . F#5 A5 C#6 . | D6 . A5 . F#5 . . . | B5 . G#5 . E5 . G#5 . | B5 - - . . . . .',
  ],
  chorus: [
    'D E C#m F#m D E A A',
    'A5 - F#5 - D6 - . . | B5 - G#5 - E6 - . . | C#6 - G#5 - E5 - G#5 . | A5 - - F#5 - - . . | D6 C#6 A5 . F#5 . A5 . | E6 D6 B5 . G#5 . B5 . | C#6 - A5 - E5 - A5 . | A5 - - - . . . .',
  ],
});
