/** Each venue has its own number, which every show there plays at its own tempo. All are in C or A minor. */
import { at } from '@playloft/engine/rules';
import type { Tune, Voice } from '@playloft/engine/stage';
import { LEVELS } from '../levels';

interface Strain {
  chords: string;
  notes: string;
}

const DISCO: Strain = {
  chords: 'Am F C G Am F C G',
  notes: `A5 . A5 . C6 . A5 G5 | A5 . F5 . C5 - . . | G5 . G5 . C6 . G5 E5 | D5 . G5 . B5 - . . |
    A5 . A5 . C6 . E6 D6 | C6 . A5 . F5 . A5 . | G5 . E5 . C6 . E6 . | D6 - B5 - G5 . . . |`,
};
const ANTHEM: Strain = {
  chords: 'F G Em Am F G C C',
  notes: `C6 - - A5 - - F5 . | D6 - - B5 - - G5 . | E6 - D6 - B5 - G5 - | A5 - C6 - E6 - . . |
    F6 - E6 - C6 - A5 - | B5 - D6 - G6 - F6 - | E6 - - C6 - - G5 . | C6 . C6 . C6 . . . |`,
};
const FUNK: Strain = {
  chords: 'Dm Dm Am Am Dm G E E',
  notes: `D5 . F5 D5 A5 . G5 F5 | D5 . . A4 C5 D5 . . | E5 . A5 E5 C6 . B5 A5 | E5 . . C5 D5 E5 . . |
    F5 . A5 F5 D6 . C6 A5 | B5 . G5 . D5 . G5 . | G#5 . B5 . E6 . B5 . | E5 E5 . E5 G#5 . . . |`,
};
const RAVE: Strain = {
  chords: 'Am Am F F Dm Dm E E',
  notes: `E6 A5 C6 A5 E6 A5 C6 A5 | E6 . D6 . C6 . B5 . | F6 A5 C6 A5 F6 A5 C6 A5 | F6 . E6 . C6 . A5 . |
    D6 F5 A5 F5 D6 F5 A5 F5 | D6 . E6 . F6 . D6 . | E6 G#5 B5 G#5 E6 G#5 B5 G#5 | E6 - - - B5 - - - |`,
};

const NUMBERS: readonly { lead: Voice['instrument']; verse: Strain; chorus: Strain }[] = [
  { lead: 'lead', verse: DISCO, chorus: ANTHEM },
  { lead: 'steelDrum', verse: FUNK, chorus: DISCO },
  { lead: 'organ', verse: RAVE, chorus: FUNK },
  { lead: 'lead', verse: RAVE, chorus: ANTHEM },
];

const TUNES = LEVELS.map(({ beatsPerMinute }, index): Tune => {
  const { lead, verse, chorus } = at(NUMBERS, Math.floor(index / 5));
  const form = [verse, chorus, verse, verse, chorus, chorus];
  return {
    beatsPerMinute,
    chords: form.map(({ chords }) => chords).join(' '),
    voices: [
      { instrument: 'kick', notes: 'x .' },
      { instrument: 'bass', octave: 2, notes: '. 1 . 8 . 1 . 8', volume: 0.9 },
      { instrument: lead, notes: form.map(({ notes }) => notes).join(' '), volume: 0.42 },
      { instrument: 'snare', notes: '. . x .', volume: 0.6, from: 0.55 },
      { instrument: 'hat', notes: '. x', volume: 0.7, from: 0.7 },
      { instrument: 'strings', octave: 4, notes: '135 - - - - - - -', volume: 0.35, from: 1 },
    ],
  };
});

export function tuneFor(level: number): Tune {
  return at(TUNES, level - 1);
}
