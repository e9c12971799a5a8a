import { autoplay, createRun, range } from '@playloft/engine/rules';
import { describeConformance } from '@playloft/engine/conformance';
import { describe, expect, it } from 'vitest';
import { cardsOf } from '../kits/cards/deck';
import { legalShifts, tableOf } from '../kits/patience/patience';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { laws, STOCK, WASTE } from './laws';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ options: { draw: 'three' } }],
});

const start = (seed, draw = 'one', hooks = {}) =>
  createRun(rules, { seed, level: 1, options: { draw } }, hooks);

describe('klondike', () => {
  it.each(['one', 'three'])('deals only what can be won, drawing %s', (draw) => {
    for (const seed of range(12)) {
      expect(autoplay(rules, bot, { seed, level: 1, options: { draw } }).status().phase).toBe(
        'won',
      );
    }
  });

  it('turns three at a time, and starts the stock again in the same order', () => {
    const run = start(1, 'three');
    const stock = [...run.state.piles[STOCK]];
    run.play({ act: 'draw' });
    expect(run.state.piles[WASTE]).toEqual(stock.slice(-3).reverse());
    for (const _ of range(8)) run.play({ act: 'draw' });
    expect(run.state.piles[STOCK]).toEqual(stock);
  });

  it('builds down in alternate colours, and gives gaps to kings', () => {
    const columns = ['7H', '8S', '8D', 'KC'].map(cardsOf);
    const state = { ...tableOf([[], [], [], [], [], [], ...columns, [], [], []]), drawCount: 1 };
    const pairs = legalShifts(laws, state).map(({ from, to }) => `${from}>${to}`);
    expect(pairs).toEqual(['6>7', '9>10', '9>11', '9>12']);
  });

  it('takes back a look at the stock only in casual play', () => {
    for (const freeHelp of [true, false]) {
      const run = start(1, 'one', { freeHelp });
      run.play({ act: 'draw' });
      expect(run.play('undo')).toBe(freeHelp);
    }
  });
});
