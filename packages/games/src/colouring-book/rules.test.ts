import { describeWorld } from '@playloft/engine/conformance';
import { at, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { openWork } from '../kits/playroom/album';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { MOST_REGIONS, PAGE_COUNT, regionAt, regionsOf } from './pages';
import released from './released.json';
import { rules } from './rules';

describeWorld(game, { bot, golden, released });

it('has room for every region of every page', () => {
  expect(Math.max(...range(PAGE_COUNT).map((page) => regionsOf(page).length))).toBeLessThanOrEqual(
    MOST_REGIONS,
  );
});

it('finds the region under a finger, through a printed eye', () => {
  const paintAt = (x: number, y: number) => at(regionsOf(0), regionAt(0, { x, y })).paint;
  expect([paintAt(35, 15), paintAt(52, 77), paintAt(44.4, 47.5)]).toEqual([
    'sky',
    'cream',
    'orange',
  ]);
});

it('undoes the clearing of a page', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  for (const move of [
    { edit: { fill: 3, crayon: 2 } },
    { edit: { clear: true } },
    { do: 'undo' },
  ] as const)
    run.play(move);
  expect(openWork(run.state).fills).toEqual([{ region: 3, crayon: 2 }]);
});
