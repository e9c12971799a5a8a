import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 138,
  backing: 'rock',
  singer: 'guitar',
  verse: [
    'A A D A E D A E',
    'E4 . A4 . C#5 B4 A4 . | C#5 E5 - C#5 A4 . . . | D5 . F#5 . A5 F#5 D5 . | E5 - C#5 - A4 . . . | B4 . E5 . G#5 . E5 . | F#5 - D5 - A4 . B4 C5 | C#5 . A4 . E5 . A4 . | B4 - - - . . . .',
  ],
  chorus: [
    'D A E F#m D A E A',
    'A5 - - F#5 A5 - B5 . | A5 - E5 - C#5 - . . | G#5 - - E5 G#5 - B5 . | A5 - F#5 - C#5 - . . | D5 F#5 A5 . B5 - A5 . | C#5 E5 A5 . C#6 - A5 . | B5 . G#5 . E5 . G#5 . | A5 - - - . . . .',
  ],
});
