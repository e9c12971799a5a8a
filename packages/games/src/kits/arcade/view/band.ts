/** Sets a melody to one of a few backings, as a tune of forty bars. */
import type { Tune, Voice } from '@playloft/engine/stage';

type Backing = 'rock' | 'stroll' | 'samba' | 'prowl' | 'waltzer';

/** Eight bars. */
type Part = readonly [chords: string, melody: string];

interface Song {
  beatsPerMinute: number;
  backing: Backing;
  singer: Voice['instrument'];
  verse: Part;
  chorus: Part;
}

const BACKINGS: Record<Backing, readonly Voice[]> = {
  rock: [
    { instrument: 'bass', octave: 2, notes: '1 1 8 1 1 5 8 5', volume: 0.7 },
    { instrument: 'guitar', octave: 3, notes: '15 . . 15 . . 15 .', volume: 0.4, from: 0.6 },
    { instrument: 'kick', notes: 'x . . x x . . .', volume: 0.6, from: 0.3 },
    { instrument: 'snare', notes: '. . x . . . x . | . . x . . . x o', volume: 0.5, from: 0.3 },
    { instrument: 'hat', notes: 'o x', volume: 0.4, from: 0.8 },
  ],
  stroll: [
    { instrument: 'bass', octave: 2, notes: '1 - . . 5 - . 3', volume: 0.6 },
    { instrument: 'guitar', octave: 4, notes: '. . 135 . . 135 135 .', volume: 0.35 },
    { instrument: 'hat', notes: 'o . o o', volume: 0.4, from: 0.6 },
    { instrument: 'kick', notes: 'x . . .', volume: 0.5, from: 0.8 },
  ],
  samba: [
    { instrument: 'bass', octave: 2, notes: '1 . . 5 5 . . 1', volume: 0.7 },
    { instrument: 'piano', octave: 4, notes: '135 . 135 . . 135 . 135', volume: 0.3 },
    { instrument: 'kick', notes: 'x . . o x . . o', volume: 0.6, from: 0.3 },
    { instrument: 'hat', notes: 'x o o x o o x o', volume: 0.4, from: 0.6 },
    { instrument: 'snare', notes: '. o . x . . o x', volume: 0.4, from: 0.8 },
  ],
  prowl: [
    { instrument: 'bass', octave: 2, notes: '1 . . 1 . . 5 .', volume: 0.7 },
    { instrument: 'strings', octave: 3, notes: '135 - - - - - - -', volume: 0.3 },
    { instrument: 'hat', notes: '. o . o . o o o', volume: 0.35, from: 0.6 },
    { instrument: 'kick', notes: 'x . . x . . . .', volume: 0.6, from: 0.6 },
    { instrument: 'snare', notes: '. . . . x . . o', volume: 0.45, from: 0.8 },
  ],
  waltzer: [
    { instrument: 'bass', octave: 2, notes: '1 . 5 . 1 . 5 3', volume: 0.7 },
    { instrument: 'organ', octave: 4, notes: '. 135', volume: 0.2 },
    { instrument: 'snare', notes: '. o . o . o o x', volume: 0.35, from: 0.6 },
  ],
};

const bars = (bar: string, count: number): string => `${bar} `.repeat(count);

/** Two verses, a chorus, a break in which a marimba has the verse's chords, and a last chorus. */
export function arranged({ beatsPerMinute, backing, singer, verse, chorus }: Song): Tune {
  const rest = bars('. . . . . . . .', 8);
  const solo = bars('1 3 5 8 5 . 3 5 | 8 . 5 3 . 5 1 .', 4);
  return {
    beatsPerMinute,
    chords: [verse, verse, chorus, verse, chorus].map(([chords]) => chords).join(' '),
    voices: [
      ...BACKINGS[backing],
      {
        instrument: singer,
        notes: [verse[1], verse[1], chorus[1], rest, chorus[1]].join(' '),
        volume: 0.5,
        from: 0.2,
      },
      {
        instrument: 'marimba',
        octave: 4,
        notes: [rest, rest, rest, solo, rest].join(' '),
        volume: 0.6,
      },
    ],
  };
}
