import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import { circleOf, compose, PICTURE } from './picture';
import { guessAt, rules, unfound } from './rules';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 24 }] });

it('keeps every difference inside the frame, and clear of other things', () => {
  for (const seed of range(72)) {
    const level = LEVELS[seed % LEVELS.length];
    const things = compose(level, createRng(seed));
    const changed = things.filter(({ change }) => change);
    expect(changed).toHaveLength(level.changes.length);
    for (const thing of changed) {
      const { x, y, radius } = circleOf(thing);
      const gaps = things
        .filter((other) => other !== thing)
        .map((other) => vec.distance(circleOf(other), { x, y }) - circleOf(other).radius - radius);
      expect(Math.min(x, y, PICTURE.width - x, PICTURE.height - y)).toBeGreaterThan(radius);
      expect(Math.min(...gaps)).toBeGreaterThan(-12);
    }
  }
});

it('charges for a wrong guess, but not for tapping a find again', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  const find = guessAt(unfound(run.state)[0]);
  const plain = guessAt(run.state.things.find(({ change }) => !change)!);
  expect([find, find, plain].map((guess) => run.play(guess))).toEqual([true, false, true]);
  expect(run.state).toMatchObject({ hearts: 4, score: 50 });
  range(4).forEach(() => run.play(plain));
  expect(run.status().phase).toBe('lost');
});
