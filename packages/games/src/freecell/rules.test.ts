import { createRun } from '@playloft/engine/rules';
import { describeConformance } from '@playloft/engine/conformance';
import { describe, expect, it } from 'vitest';
import { cardsOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { COLUMNS, dealt, longestMove } from './laws';
import { rules } from './rules';

describeConformance(game, { bot, golden, solvable: true });

describe('freecell', () => {
  it('numbers its deals as the classic game does', () => {
    const { piles } = dealt(1);
    expect(COLUMNS.map((pile) => piles[pile][0])).toEqual(cardsOf('JD 2D 9H JC 5D 7H 7C 5H'));
    expect(new Set(piles.flat()).size).toBe(52);
  });

  it('moves as many cards as the cells and gaps allow', () => {
    const state = dealt(1);
    expect(longestMove(state)).toBe(5);
    state.piles[0] = cardsOf('KS');
    state.piles[8] = [];
    expect([longestMove(state, 9), longestMove(state, 8)]).toEqual([8, 4]);
  });

  it('lets a deal be picked only before the first move', () => {
    const run = createRun(rules, { seed: 1, level: 1, options: {} });
    expect(run.play({ deal: 617 })).toBe(true);
    expect(run.state.piles).toEqual(dealt(617).piles);
    run.play({ from: 8, to: 0, count: 1 });
    expect(run.play({ deal: 1 })).toBe(false);
  });
});
