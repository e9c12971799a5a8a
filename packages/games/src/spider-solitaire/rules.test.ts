import { createRun } from '@playloft/engine/rules';
import { describeConformance } from '@playloft/engine/conformance';
import { describe, expect, it } from 'vitest';
import { cardsOf, suitOf } from '../kits/cards/deck';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { COLUMNS, rules, runsDone } from './rules';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { suits: 'two' } }, { options: { suits: 'four' } }],
});

const start = (suits) => createRun(rules, { seed: 1, level: 1, options: { suits } });

function withColumns(...columns) {
  const run = start('two');
  COLUMNS.forEach((pile, index) => {
    run.state.piles[pile] = columns[index] === '' ? [] : cardsOf(columns[index] ?? 'KH');
    run.state.hidden[pile] = 0;
  });
  return run;
}

describe('spider', () => {
  it.each([
    ['one', 1],
    ['two', 2],
    ['four', 4],
  ])('deals 104 cards in %s suits', (suits, count) => {
    const cards = start(suits).state.piles.flat();
    expect(new Set(cards).size).toBe(104);
    expect(new Set(cards.map(suitOf)).size).toBe(count);
  });

  it('builds on any suit, but moves only a run of one suit', () => {
    const run = withColumns('7S', '6H', '8S');
    expect(run.play({ from: 10, to: 9, count: 1 })).toBe(true);
    expect(run.play({ from: 9, to: 11, count: 2 })).toBe(false);
  });

  it('refuses to deal onto a gap', () => {
    expect(withColumns('', '5S 9S').play({ act: 'draw' })).toBe(false);
  });

  it('takes a finished run off the table', () => {
    const run = withColumns('KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', 'AS');
    run.play({ from: 10, to: 9, count: 1 });
    while (run.tick());
    expect([runsDone(run.state), run.state.piles[9]]).toEqual([1, []]);
  });
});
