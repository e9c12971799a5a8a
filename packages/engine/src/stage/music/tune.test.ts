import { expect, it } from 'vitest';
import { scoreOf } from './tune';

function played(notes: string, chords = 'A') {
  const score = scoreOf({ beatsPerMinute: 120, chords, voices: [{ instrument: 'piano', notes }] });
  return score.flatMap((starting, step) =>
    starting.map(({ hertz, steps }) => [step, Math.round(hertz), steps]),
  );
}

it('reads notes, holds and rests', () => {
  expect(played('A4 - - . | C#5 Bb3 . -')).toEqual([
    [0, 440, 3],
    [4, 554, 1],
    [5, 233, 1],
  ]);
});

it('repeats a voice over each bar’s chord', () => {
  const pitches = played('135 . . . . . . .', 'A Am').map(([, hertz]) => hertz);
  expect(pitches).toEqual([220, 277, 330, 220, 262, 330]);
});

it('names a slip in the writing', () => {
  expect(() => played('H4')).toThrow('"H4" is not a note');
  expect(() => played('A4', 'Amaj7')).toThrow('"Amaj7" is not a chord');
  expect(() => played('A4 . .')).toThrow("The piano's 3 steps do not fit a tune of 8");
});
