import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 118,
  backing: 'stroll',
  singer: 'strings',
  verse: [
    'D A Bm G D A G A',
    'A4 - D5 - F#5 - A5 - | E5 - - - C#5 - . . | B4 - D5 - F#5 - B5 - | G5 - - - D5 - . . | A4 - D5 - F#5 - A5 - | C#6 - - - A5 - E5 - | G5 - B5 - D6 - B5 - | A5 - - - . . . .',
  ],
  chorus: [
    'G A F#m Bm G A D D',
    'D6 - - - B5 - G5 - | C#6 - - - A5 - E5 - | A5 - C#6 - F#6 - C#6 - | D6 - - - B5 - . . | B5 - D6 - G6 - D6 - | E6 - C#6 - A5 - C#6 - | D6 - - - A5 - F#5 - | D5 - - - . . . .',
  ],
});
