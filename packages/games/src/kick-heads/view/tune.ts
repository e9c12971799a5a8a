import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 132,
  backing: 'samba',
  singer: 'brass',
  verse: [
    'F F Bb C F Dm Gm C',
    'C5 . C5 A4 . C5 F5 . | E5 F5 . C5 - . . . | D5 . D5 Bb4 . D5 F5 . | E5 G5 . C5 - . . . | A5 . G5 F5 . C5 A4 . | D5 F5 . A5 - . . . | Bb5 . A5 G5 . D5 F5 . | E5 - C5 - . . . .',
  ],
  chorus: [
    'Bb C F Dm Bb C F F',
    'F5 - . F5 - . G5 F5 | E5 - . C5 - . . . | A5 - . A5 - . Bb5 A5 | F5 - . D5 - . . . | D5 F5 . Bb5 . A5 G5 . | E5 G5 . C6 . Bb5 G5 . | A5 . F5 . C5 . G5 . | F5 - - - . . . .',
  ],
});
