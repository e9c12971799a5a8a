import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range, sum } from '@playloft/engine/rules';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { rules } from './rules';
import { slide, WAYS } from './slide';

describeConformance(game, { bot, golden, setups: [{ options: { board: '3' } }] });

const firstRow = (row, way) => slide([...row, ...range(12).map(() => 0)], way)?.tiles.slice(0, 4);

describe('a slide', () => {
  it('merges each tile once, nearest the wall first', () => {
    expect(firstRow([2, 2, 2, 2], 'left')).toEqual([4, 4, 0, 0]);
    expect(firstRow([2, 2, 4, 0], 'left')).toEqual([4, 4, 0, 0]);
    expect(firstRow([0, 2, 2, 2], 'right')).toEqual([0, 0, 2, 4]);
    expect(firstRow([2, 4, 2, 0], 'left')).toBeUndefined();
  });

  it('keeps the sum of the tiles', () => {
    const boards = fc.array(fc.constantFrom(0, 2, 4, 8), { minLength: 25, maxLength: 25 });
    const keepsSum = fc.property(
      boards,
      fc.constantFrom(...WAYS),
      (tiles, way) => sum(slide(tiles, way)?.tiles ?? tiles) === sum(tiles),
    );
    expect(fc.check(keepsSum, { seed: 1 }).failed).toBe(false);
  });

  it('may be the last only once the goal is made', () => {
    const run = createRun(rules, { seed: 1, level: 1, options: { board: '3' } });
    expect(run.play({ way: 'finish' })).toBe(false);
    run.state.tiles[0] = 256;
    run.play({ way: 'finish' });
    expect(run.status().phase).toBe('won');
  });
});
