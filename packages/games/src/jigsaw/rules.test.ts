import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { PAGES } from '../kits/storybook/pages';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { CUTS } from './levels';
import { rules } from './rules';
import { isHome, middleOf } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 9, options: { picture: 'photo' } }],
});

it('joins neighbours away from home, and then carries them as one', () => {
  const run = createRun(rules, { seed: 3, level: 1, options: { picture: 'ours', look: 'teal' } });
  const slotOf = (home: number) => run.state.pieces.findIndex((piece) => piece.home === home);
  run.play({ piece: slotOf(0), x: 500, y: 700 });
  run.play({ piece: slotOf(1), x: 820, y: 690 });
  run.play({ piece: slotOf(3), x: 1100, y: 700 });
  expect(run.play({ putBack: slotOf(0) })).toBe(false);
  run.play({ piece: slotOf(1), ...middleOf(run.state, 1) });
  expect(run.state.pieces.filter(isHome)).toHaveLength(2);
  expect(run.play({ putBack: slotOf(3) })).toBe(true);
});

it('has a cut for every page, of 12 to 300 pieces', () => {
  const counts = CUTS.map(([columns, rows]) => columns * rows);
  expect([counts.length, counts[0], counts.at(-1)]).toEqual([PAGES.length, 12, 300]);
});
