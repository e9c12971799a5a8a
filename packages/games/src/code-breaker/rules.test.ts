import { describeConformance } from '@playloft/engine/conformance';
import { createRun, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { codesOf, LOCKS, marksFor, sharpestOf, tryAmong } from './locks';
import type { Code } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 9 },
  setups: [{ level: 20, options: { look: 'plum' } }],
});

it('marks each gem of the code once at most', () => {
  const marks = [
    [0, 0, 0, 0],
    [1, 1, 0, 0],
    [2, 1, 1, 3],
    [3, 3, 3, 3],
  ].map((code) => Object.values(marksFor(code, [0, 1, 2, 1])));
  expect(marks).toEqual([
    [1, 0],
    [1, 2],
    [1, 2],
    [0, 0],
  ]);
});

/** The other suspects, by what the lamps would say to this try. */
function answersTo(code: Code, suspects: Code[]): Map<string, Code[]> {
  const answers = new Map<string, Code[]>();
  for (const secret of suspects.filter((one) => one.join() !== code.join())) {
    const answer = JSON.stringify(marksFor(code, secret));
    answers
      .set(answer, answers.get(answer) ?? [])
      .get(answer)
      ?.push(secret);
  }
  return answers;
}

it('finds each of the 1,296 codes of four gems in six within five tries', () => {
  const all = codesOf({ slots: 4, gems: 6, hasRepeats: true, tries: 5 });
  const triesFor = (suspects: Code[], code = sharpestOf(all, suspects) ?? []): number => {
    const answers = answersTo(code, suspects);
    return (
      1 +
      Math.max(0, ...[...answers.values()].map((left) => (left.length === 1 ? 1 : triesFor(left))))
    );
  };
  expect([all.length, triesFor(all, [0, 0, 1, 1])]).toEqual([1296, 5]);
});

it('takes back a note in any run, and a try only in one that is not recorded', () => {
  const setup = { seed: 1, level: 9, options: { errors: 'shown', look: 'teal' } } as const;
  const undone = [false, true].map((freeHelp) => {
    const run = createRun(game.rules, setup, { freeHelp });
    return [{ cross: 2 }, { code: [0, 0, 0, 0] }].map((move) => run.play(move) && run.play('undo'));
  });
  expect(undone).toEqual([
    [true, false],
    [true, true],
  ]);
});

/** For each of the suspects, the tries in which the hints find it. */
function triesToFind(suspects: Code[]): number[] {
  const code = tryAmong(suspects);
  const answers = answersTo(code, suspects);
  return [1, ...[...answers.values()].flatMap(triesToFind).map((tries) => tries + 1)];
}

it('has locks that the hints always open in time, in order of the tries that they need', () => {
  const locks = process.env.LONG_TESTS
    ? LOCKS
    : LOCKS.filter(({ slots, gems }) => gems ** slots < 1300);
  const means = locks.map((lock) => {
    const tries = triesToFind(codesOf(lock));
    expect(Math.max(...tries)).toBeLessThanOrEqual(lock.tries);
    return sum(tries) / tries.length;
  });
  expect(means).toEqual(means.toSorted((one, other) => one - other));
});
