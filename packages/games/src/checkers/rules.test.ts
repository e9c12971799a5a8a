import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { autoplay, createRun, range, sum } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { isPlayersTurn } from '../kits/duel/seating';
import { bestPly } from '../kits/duel/search';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { board } from './plies';
import { KING, opening } from './position';
import { mindOf, opponent } from './opponent';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  setups: [
    { first: 'rival' },
    { code: 'international' },
    { code: 'russian' },
    { play: 'long' },
  ].map((options) => ({ options })),
});

describeMatch(game, match, { opponent, hidden: 'nothing' });

const positionOf = (pieces) => ({
  squares: range(64).map((square) => pieces[square] ?? 0),
  side: 1,
});

function sequences(position, depth) {
  const plies = board.plies(position);
  return depth === 1
    ? plies.length
    : sum(plies.map((ply) => sequences(board.after(position, ply), depth - 1)));
}

describe('checkers', () => {
  it('has as many openings as the published counts say', () => {
    expect(range(7).map((depth) => sequences(opening(), depth + 1))).toEqual([
      7, 49, 302, 1469, 7361, 36_768, 179_740,
    ]);
  });

  it.each([
    ['russian', [7, 49, 302, 1469, 7482, 37_986]],
    ['international', [9, 81, 658, 4265, 27_117, 167_140]],
  ])('has the published counts of the %s game', (code, counts) => {
    expect(range(6).map((depth) => sequences(opening(code), depth + 1))).toEqual(counts);
  });

  it('lets a Russian man go on as a king, and makes it land where it can', () => {
    const position = { ...positionOf({ 17: 1, 10: -1, 21: -1, 37: -1 }), code: 'russian' };
    expect(board.plies(position)).toEqual([
      [17, 3, 30, 44],
      [17, 3, 30, 51],
      [17, 3, 30, 58],
    ]);
  });

  it('forces a capture, and all of its jumps', () => {
    expect(board.plies(positionOf({ 56: 1, 62: 1, 49: -1, 35: -1 }))).toEqual([[56, 42, 28]]);
  });

  it('ends a move where a man is crowned, though a king could jump on', () => {
    const position = positionOf({ 17: 1, 10: -1, 12: -1 });
    expect(board.plies(position)).toEqual([[17, 3]]);
    expect(board.after(position, [17, 3]).squares[3]).toBe(KING);
  });

  it('draws when a position stands for the third time', () => {
    const run = createRun(rules, {
      seed: 1,
      level: 1,
      options: { opponent: 'friend', first: 'you' },
    });
    run.state.position = positionOf({ 56: 2, 7: -2 });
    const round = [
      [56, 49],
      [7, 14],
      [49, 56],
      [14, 7],
    ];
    for (const ply of range(9))
      expect(run.play({ seat: ply % 2, path: round[ply % 4] })).toBe(true);
    expect(run.status().phase).toBe('drawn');
  });

  it.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('has %s beat %s in most games', (stronger, opponent) => {
    const player = (state, rng) =>
      isPlayersTurn(state)
        ? { seat: state.turn, path: bestPly(board, state.position, mindOf(state, stronger), rng) }
        : undefined;
    const wins = range(6).filter(
      (seed) =>
        autoplay(rules, player, {
          seed,
          level: 1,
          options: { opponent, first: seed % 2 ? 'you' : 'rival' },
        }).status().phase === 'won',
    );
    expect(wins.length).toBeGreaterThan(3);
  });
});
