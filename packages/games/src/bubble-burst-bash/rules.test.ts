import { autoplay } from '@playloft/engine/rules';
import { describeConformance } from '@playloft/engine/conformance';
import { expect, it } from 'vitest';
import { boardFrom, looseCells } from './board';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import { courseOf, land } from './shot';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 9 },
  setups: [{ level: 24 }],
});

const RED = { kind: 'plain', color: 0 } as const;

it.each(LEVELS)('hangs every bubble of $name from the roof', ({ plan }) => {
  expect(looseCells(boardFrom(plan))).toEqual([]);
});

it('bursts three but not two, and drops what hung from them', () => {
  expect(land(boardFrom('a'), 1, RED).burst).toEqual([]);
  expect(land(boardFrom('aa b'), 2, RED)).toMatchObject({ burst: [2, 1, 0], fallen: [11] });
});

it('thaws ice beside a burst, but never matches it', () => {
  expect(land(boardFrom('.aaA'), 0, RED)).toMatchObject({ burst: [0, 1, 2], thawed: [3] });
});

it('lets a bomb set off lightning, which clears its row', () => {
  const board = boardFrom('.*!#bc');
  land(board, 0, RED);
  expect(board.filter(Boolean)).toEqual([]);
});

it('banks off the walls, and never passes through a full row', () => {
  const board = boardFrom('aaaaaa');
  expect(courseOf(board, 0, 600).corners.length).toBeGreaterThan(3);
  for (let aim = -780; aim <= 780; aim += 13)
    expect(courseOf(board, 0, aim).cell).toBeGreaterThan(10);
});

it('keeps the endless sky coming until even the bot is over the line', () => {
  const run = autoplay(game.rules, bot, { seed: 1, level: game.meta.endlessLevel, options: {} });
  expect(run.status().phase).toBe('lost');
  expect(run.state.waves).toBeGreaterThan(5);
});
