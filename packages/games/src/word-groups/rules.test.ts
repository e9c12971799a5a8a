import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { UNWANTED } from '../kits/words/unwanted';
import { BOARDS, type Group } from './boards';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { bubblesLeft, rules, towelsOf } from './rules';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 61 }] });

/** In how many ways the words go four to a group, if each may also go where it is a decoy. */
function sortings(groups: Group[], [word, ...rest]: string[], room = [4, 4, 4, 4]): number {
  if (word === undefined) return 1;
  const fits = (group: number) =>
    room[group] > 0 && [...groups[group].words, ...groups[group].decoys].includes(word);
  const roomAfter = (taken: number) => room.map((left, group) => left - Number(group === taken));
  return sum(
    range(4)
      .filter(fits)
      .map((group) => sortings(groups, rest, roomAfter(group))),
  );
}

it('has sixty boards of sixteen friendly words, each with one answer', () => {
  expect(BOARDS).toHaveLength(60);
  for (const groups of BOARDS) {
    const words = groups.flatMap((group) => group.words);
    expect.soft([new Set(words).size, sortings(groups, words)], words.join()).toEqual([16, 1]);
    expect(words).toEqual(expect.arrayContaining(groups.flatMap(({ decoys }) => decoys)));
    expect(words.filter((word) => UNWANTED.includes(word))).toEqual([]);
  }
});

it('bursts one bubble for a wrong wash, however often it is tried, and loses at the fourth', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { look: 'red' } });
  const three = towelsOf(run.state, 0).slice(1);
  const washes = towelsOf(run.state, 1).map((towel) => [towel, ...three]);
  run.play({ towels: washes[0] });
  expect(run.play({ towels: [...washes[0]].reverse() })).toBe(false);
  expect(run.play({ towels: [...three, three[0]] })).toBe(false);
  expect(bubblesLeft(run.state)).toBe(3);
  for (const towels of washes.slice(1)) run.play({ towels });
  expect(run.status().phase).toBe('lost');
});

it('pays more for the trickiest group first', () => {
  const scores = [range(4), range(4).reverse()].map((groups) => {
    const run = createRun(rules, { seed: 1, level: 1, options: { look: 'red' } });
    for (const group of groups) run.play({ towels: towelsOf(run.state, group) });
    return run.status().score;
  });
  expect(scores).toEqual([900, 1150]);
});

it('gives marked towels the first free mark, takes it off again, and costs no bubble', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { look: 'red' } });
  for (const mark of [[0, 1], [1, 2], [0]]) run.play({ mark });
  expect([run.state.marks, bubblesLeft(run.state)]).toEqual([[[], [1, 2], [], []], 4]);
});

checkGrading(
  'more decoys to be seen through',
  [1, 21, 41],
  (level) =>
    BOARDS.slice(level - 1, level + 19)
      .flat()
      .flatMap(({ decoys }) => decoys).length,
);
