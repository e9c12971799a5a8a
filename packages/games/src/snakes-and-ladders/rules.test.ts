import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { cellOf, journeyOf, LEAPS } from './boards';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';

const TWO_DICE = { options: { dice: 'two' } };
describeConformance(game, {
  bot,
  golden,
  cannotFail: true,
  setups: [{ options: { dice: 'two', board: 'sky', climbers: 'four' } }],
});
describeMatch(game, match, {
  opponent,
  hidden: 'nothing',
  matchesForStrength: 400,
  setup: TWO_DICE,
});

const BOARDS = ['jungle', 'reef', 'sky'] as const;
const OPTIONS = {
  opponent: 'easy',
  starter: 'you',
  board: 'jungle',
  dice: 'one',
  climbers: 'two',
} as const;

it('winds from the bottom left to the top left', () => {
  expect([1, 10, 11, 20, 100].map(cellOf)).toEqual([90, 99, 89, 80, 0]);
});

it('climbs, slides, and bounces back from the end', () => {
  const ends = [
    [0, 3],
    [24, 3],
    [97, 3],
    [97, 4],
    [97, 5],
  ].map(([from, pips]) => journeyOf('jungle', from!, pips!).to);
  expect(ends).toEqual([23, 6, 100, 99, 79]);
});

it.each(BOARDS)('never ends one leap on the %s board where another begins', (board) => {
  expect(Object.values(LEAPS[board]).filter((to) => to! in LEAPS[board])).toEqual([]);
});

it('throws again after a six, and only then', () => {
  const rng = createRng(3);
  const state = match.start(rng, { seats: 3, options: OPTIONS });
  for (const _ of range(20)) {
    const { side } = state.position;
    match.play(state, side, { roll: true }, { rng, cue() {} });
    expect(state.position.side === side).toBe(state.position.dice[0] === 6);
  }
});

it.each(BOARDS)('ends random games on the %s board', (board) => {
  for (const dice of ['one', 'two'] as const)
    expect(randomPlaces(match, { seats: 4, options: { ...OPTIONS, board, dice } }, 1)).toContain(1);
});
