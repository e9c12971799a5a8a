import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { ALPHABET } from '../kits/words/alphabet';
import { bot } from './bot';
import { LESSONS, lettersBy, LEVEL_COUNT, textFor } from './courses';
import golden from './golden.json';
import { game } from './index';
import { KEYS, rules, textOf, weakKeysOf } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,

  setups: [{ level: 14, options: { layout: 'dvorak' } }],
});

it.each(['qwerty', 'azerty', 'qwertz', 'dvorak', 'colemak'] as const)(
  'teaches all of %s, using only keys already met',
  (layout) => {
    expect(lettersBy(layout, LESSONS).toSorted()).toEqual(ALPHABET);
    for (const level of range(LEVEL_COUNT).map((index) => index + 1)) {
      const known = lettersBy(layout, LESSONS.slice(0, level)).join('');
      expect(textFor(level, layout, createRng(level))).toMatch(new RegExp(`^[${known} ]{20,}$`));
    }
  },
);

it('blames a miss on the key that was wanted, and ends the streak', () => {
  const run = createRun(rules, { seed: 1, level: 12, options: { layout: 'qwerty', look: 'plum' } });
  const [first = '', second = ''] = textOf(run.state).split(' ');
  for (const key of `${first}  `.split('')) run.play({ key: KEYS.indexOf(key) });
  expect([weakKeysOf(run.state), run.state.streak, run.state.typed]).toEqual([
    [second[0]],
    0,
    first.length + 1,
  ]);
});

it('gives the streak back for rubbing a miss out at once, and still counts the miss', () => {
  const run = createRun(rules, { seed: 1, level: 12, options: { layout: 'qwerty', look: 'plum' } });
  const [first = ''] = textOf(run.state).split(' ');
  for (const key of `${first}   `.split('')) run.play({ key: KEYS.indexOf(key) });
  expect([run.play({ mend: true }), run.play({ mend: true })]).toEqual([true, false]);
  expect([run.state.streak, run.state.hasStumbled, sum(run.state.misses)]).toEqual([1, false, 2]);
});
