import { expect, it } from 'vitest';
import { ANSWERS } from './answers';
import { COMMON } from './common';
import { isAccepted, isWord, openDictionary } from './dictionary';
import { THEMES } from './themes';
import { UNWANTED } from './unwanted';

await openDictionary();

it('accepts ordinary words in either spelling, and no obscenity', () => {
  const ordinary = 'painters starling selfie balls colour color neighbours analyzed cockpit spicy';
  expect(ordinary.split(' ').filter((word) => !isWord(word))).toEqual([]);
  expect(['fucking', 'shits', 'wanker', 'wog', 'zzzq', ''].filter(isWord)).toEqual([]);
});

it('asks only for friendly words that are spelt alike everywhere', () => {
  expect(['fox', 'owl', 'zebra'].filter((word) => !ANSWERS.has(word))).toEqual([]);
  const unfit = ['hes', 'corpse', 'killed', 'colour', 'color', 'centre', 'baud', ...UNWANTED];
  expect(unfit.filter((word) => ANSWERS.has(word))).toEqual([]);
  expect([...ANSWERS].filter((word) => !isWord(word))).toEqual([]);
});

it('has forty themes of sixteen friendly words', () => {
  expect(THEMES.map(({ words }) => new Set(words).size)).toEqual(Array(40).fill(16));
  const all = THEMES.flatMap(({ words }) => words);
  expect(all.filter((word) => UNWANTED.includes(word) || !/^[a-z]{3,10}$/.test(word))).toEqual([]);
});

it('leaves the lists of stored runs as they were', () => {
  expect(['painters', 'selfie'].filter(isAccepted)).toEqual([]);
  expect([COMMON.has('hes'), COMMON.has('fox')]).toEqual([true, false]);
});
