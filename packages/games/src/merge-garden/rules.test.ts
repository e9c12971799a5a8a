import { describeWorld } from '@playloft/engine/conformance';
import { autoplay, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { EMPTY, FEATURES, TIERS } from './state';

const SETUP = { seed: 1, level: 1, options: {} };

describeWorld(game, {
  bot,
  golden,
  released: {
    1: {
      cells: range(36).map((cell) => (cell % 5) - 2),
      wishes: range(3).map((guest) => ({ guest, things: [2, 8] })),
      petals: 12,
      restored: [0, 2, 1],
      granted: 5,
    },
  },
});

it('cascades down a ladder, pays for each step, and clears the weeds beside it', () => {
  const run = createRun(rules, SETUP);
  Object.assign(run.state.cells, { 12: 1, 13: 0, 14: 2, 20: 0, 21: EMPTY });
  run.play({ from: 20, to: 13 });
  expect([run.state.cells.slice(12, 15), run.state.cells[7], run.state.petals]).toEqual([
    [EMPTY, 3, EMPTY],
    EMPTY,
    4 + 1 + 2,
  ]);
});

it('can always make room on a full bench', () => {
  const run = createRun(rules, SETUP);
  run.state.cells.fill(TIERS - 1);
  expect([run.play({ take: 0 }), run.play({ compost: 0 }), run.play({ take: 0 })]).toEqual([
    false,
    true,
    true,
  ]);
});

it('takes more than two hours to restore, at two seconds a move', () => {
  const run = autoplay(rules, bot, SETUP);
  expect([run.state.restored.length, run.log.length > 3600]).toEqual([FEATURES, true]);
});
