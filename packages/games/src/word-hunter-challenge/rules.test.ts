import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun } from '@playloft/engine/rules';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { COMMON } from '../kits/words/common';
import { isAccepted } from '../kits/words/dictionary';
import { pack, unpack } from '../kits/words/packing';
import { bot } from './bot';
import { dealGrid, LEAST_RICHNESS, richnessOf } from './deal';
import golden from './golden.json';
import { pathSpelling } from './grid';
import { HUNTS } from './hunts';
import { game } from './index';
import { rules } from './rules';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 21 }] });

function hunt() {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  const letters = 'cats' + 'xxrx' + 'e#xx' + 'axxx';
  run.state.grid = {
    side: 4,
    letters: letters.split('').map((mark) => mark.replace('#', '')),
    gold: [3],
  };
  run.state.clocks = [6];
  run.play({ begin: true });
  return run;
}

it('scores a word once, and doubles it on gold', () => {
  const run = hunt();
  expect(
    [
      [0, 1, 2],
      [0, 1, 2],
      [0, 1, 2, 3],
    ].map((path) => run.play({ path })),
  ).toEqual([true, false, true]);
  expect(run.status().score).toBe(100 + 2 * 200);
});

it.each([
  ['tiles that do not touch', [6, 12, 2]],
  ['a tile used twice', [2, 1, 2]],
  ['a path through a boulder', [0, 1, 2, 6, 9]],
  ['a word that is too short', [1, 2]],
  ['letters that are no word', [0, 4, 5]],
])('refuses %s', (_name, path) => {
  expect(hunt().play({ path })).toBe(false);
});

it('gives a clock tile’s ten seconds once', () => {
  const run = hunt();
  for (const word of ['car', 'cart']) run.play({ path: pathSpelling(run.state.grid, word)! });
  expect(run.state).toMatchObject({ ticksLeft: 70 * 60, found: { length: 2 } });
});

it.each(HUNTS)('deals $name a grid rich in everyday words', (plan) => {
  for (const seed of [7, 8]) {
    expect(richnessOf(dealGrid(plan, createRng(seed)).grid, plan)).toBeGreaterThanOrEqual(
      LEAST_RICHNESS,
    );
  }
});

describe('the word lists', () => {
  it('accept every common word, both spellings, and no obscenity', () => {
    expect([...COMMON].filter((word) => !isAccepted(word))).toEqual([]);
    expect(
      ['colour', 'color', 'class', 'grape', 'title'].filter((word) => !isAccepted(word)),
    ).toEqual([]);
    expect(['shit', 'bitches', 'whore', 'fucking'].filter((word) => isAccepted(word))).toEqual([]);
  });

  it('unpack to what was packed', () => {
    const lists = fc.uniqueArray(fc.stringMatching(/^[a-c]{4}$/)).map((words) => words.toSorted());
    fc.assert(
      fc.property(lists, (words) => unpack(pack(words)).join() === words.join()),
      { seed: 1 },
    );
  });
});
