import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 136,
  backing: 'waltzer',
  singer: 'steelDrum',
  verse: [
    'F C C F F Bb C F',
    'A5 . F5 . C5 F5 A5 . | G5 . E5 . C5 . . . | G5 . E5 . C5 E5 G5 . | A5 . F5 . C5 . . . | C6 . A5 . F5 A5 C6 . | D6 . Bb5 . F5 . D6 . | C6 Bb5 G5 . E5 . G5 . | F5 . A5 . F5 . . .',
  ],
  chorus: [
    'Bb F C F Bb F G C',
    'D6 D6 . Bb5 . F5 . . | C6 C6 . A5 . F5 . . | E5 G5 C6 . Bb5 . G5 . | A5 . C6 . F6 . . . | D6 D6 . Bb5 . D6 . . | C6 C6 . A5 . C6 . . | B5 . G5 . D6 . B5 . | C6 . G5 . E5 . . .',
  ],
});
