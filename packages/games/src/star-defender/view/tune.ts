import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 150,
  backing: 'rock',
  singer: 'strings',
  verse: [
    'Em C D Em Em C Am B',
    'E5 - - B4 E5 F#5 G5 - | E5 - - - C5 - . . | F#5 - - D5 F#5 G5 A5 - | G5 - - - E5 - . . | B5 - - G5 B5 C6 B5 - | G5 - - - E5 - G5 - | A5 - C6 - E6 - C6 - | B5 - - - F#5 - . .',
  ],
  chorus: [
    'C D G Em Am D B B',
    'E6 - - - C6 - G5 - | F#6 - - - D6 - A5 - | G6 - F#6 - D6 - B5 - | E6 - - - B5 - . . | C6 - E6 - A5 - C6 - | D6 - F#6 - A5 - D6 - | D#6 - - - B5 - F#5 - | B5 - - - . . . .',
  ],
});
