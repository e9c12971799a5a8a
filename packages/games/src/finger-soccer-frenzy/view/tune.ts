import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 112,
  backing: 'samba',
  singer: 'steelDrum',
  verse: [
    'C F G C Am F G C',
    'E5 . G5 . . E5 C5 . | F5 . A5 . . F5 C5 . | D5 . G5 . B5 . A5 G5 | E5 . C5 . . . . . | E5 . A5 . . E5 C5 . | F5 . A5 . C6 . A5 . | G5 . F5 . D5 . B4 . | C5 . E5 . C5 . . .',
  ],
  chorus: [
    'F G Em Am Dm G C C',
    'A5 A5 . A5 . C6 . . | B5 B5 . G5 . D5 . . | G5 G5 . G5 . B5 . . | A5 A5 . E5 . C5 . . | D5 . F5 . A5 . F5 . | G5 . B5 . D6 . B5 . | C6 . G5 . . E5 G5 . | C6 . . . . . . .',
  ],
});
