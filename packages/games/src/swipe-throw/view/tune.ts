import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 100,
  backing: 'rock',
  singer: 'organ',
  verse: [
    'Dm Dm G G Dm Dm Bb A',
    'D5 . . F5 . G5 A5 . | C6 A5 . . . . . . | B4 . . D5 . F5 G5 . | F5 D5 . . . . . . | D5 . . F5 . G5 A5 . | C6 D6 . A5 . . . . | Bb5 . F5 . D5 . F5 . | E5 . C#5 . A4 . . .',
  ],
  chorus: [
    'Bb C Dm Dm Bb C A A',
    'F5 - . F5 . D5 F5 . | G5 - . G5 . E5 G5 . | A5 - . F5 . A5 D6 . | C6 A5 . . . . . . | D6 - . Bb5 . F5 . . | E6 - . C6 . G5 . . | E5 . A5 . C#6 . A5 . | E5 - . . . . . .',
  ],
});
