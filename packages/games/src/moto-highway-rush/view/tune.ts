import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 152,
  backing: 'rock',
  singer: 'lead',
  verse: [
    'Bm Bm G A Bm Bm G F#',
    'B4 - . B4 D5 . F#5 . | E5 D5 . B4 - - . . | B4 - . B4 D5 . G5 . | F#5 E5 . C#5 - - . . | B4 - . B4 D5 . F#5 . | A5 F#5 . B5 - - . . | G5 - F#5 - E5 - D5 . | C#5 - - - A#4 - . .',
  ],
  chorus: [
    'G A D Bm G A Bm Bm',
    'B5 - - - A5 - G5 . | A5 - - E5 - - . . | F#5 - A5 - D6 - C#6 . | B5 - - F#5 - - . . | G5 - B5 - D6 - B5 . | C#6 - A5 - E5 - A5 . | B5 - - - F#5 - D5 . | B4 - - - . . . .',
  ],
});
