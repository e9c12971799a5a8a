import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { autoplay, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { isPlayersTurn } from '../kits/duel/seating';
import { bestPly } from '../kits/duel/search';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { board, emptyGrid, winningLines } from './grid';
import { game } from './index';
import { match } from './match';
import { MINDS, opponent } from './opponent';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { options: { opponent: 'medium' } },
  setups: [{ options: { opponent: 'friend' } }, { options: { first: 'rival' } }],
});

describeMatch(game, match, { opponent, hidden: 'nothing' });

describe('four in a row', () => {
  it('reaches as many positions as the published counts say', () => {
    let positions = [emptyGrid()];
    const counts = range(7).map(() => {
      const next = positions.flatMap((position) =>
        board.plies(position).map((column) => board.after(position, column)),
      );
      positions = [
        ...new Map(next.map((position) => [position.holes.join(''), position])).values(),
      ];
      return positions.length;
    });
    expect(counts).toEqual([7, 49, 238, 1120, 4263, 16_422, 54_859]);
  });

  it.each([
    ['across', '0011223', true],
    ['up', '0101010', true],
    ['slantwise', '01122323353', true],
    ['round the edge', '5566001', false],
  ])('judges four %s', (_way, columns, won) => {
    const position = columns
      .split('')
      .reduce((grid, column) => board.after(grid, Number(column)), emptyGrid());
    expect([position.won, winningLines(position).length]).toEqual([won, Number(won)]);
  });

  it.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('has %s beat %s in most games', (stronger, opponent) => {
    const player = (state, rng) =>
      isPlayersTurn(state)
        ? { seat: state.turn, column: bestPly(board, state.position, MINDS[stronger], rng) }
        : undefined;
    const wins = range(10).filter(
      (seed) =>
        autoplay(rules, player, {
          seed,
          level: 1,
          options: { opponent, first: seed % 2 ? 'you' : 'rival' },
        }).status().phase === 'won',
    );
    expect(wins.length).toBeGreaterThan(6);
  });
});
