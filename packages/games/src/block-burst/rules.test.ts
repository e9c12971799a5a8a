import { describeConformance } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anchorsFor, type Board, fullLines, type Kind, type Piece, place } from './board';
import { bot } from './bot';
import { dealTray, formIce } from './deal';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { SHAPES } from './shapes';
import { STAGES } from './stages';

describeConformance(game, { bot, golden });

const KINDS: Record<string, Kind> = { '#': 'plain', g: 'gem', b: 'bomb', i: 'ice' };
const dot: Piece = { shape: 0, blocks: [{ color: 0, kind: 'plain' }] };
const world = () => ({ rng: createRng(1), cue() {} });

function boardOf(...rows: string[]): Board {
  const marks = rows.map((row) => row.padEnd(8, '.')).join('');
  return range(64).map((cell) =>
    KINDS[marks[cell]] ? { color: 0, kind: KINDS[marks[cell]] } : null,
  );
}

function stateWith(board: Board, changes = {}) {
  const start = rules.start(createRng(1), { level: 1, options: {} });
  return { ...start, board, tray: [dot, dot, dot], ...changes };
}

const filled = (board: Board) => range(64).filter((cell) => board[cell]);

describe('bursting', () => {
  it('bursts a row and a column together, as a combo worth three lines', () => {
    const state = stateWith(boardOf('.#######', '##', '#', '#', '#', '#', '#', '#'));
    rules.play(state, { slot: 0, anchor: 0 }, world());
    expect(filled(state.board)).toEqual([9]);
    expect(state.score).toBe(5 + 3 * 80);
  });

  it('multiplies by the streak, which three quiet moves end', () => {
    const state = stateWith(boardOf('.######g', '#'), { streak: 2, streakMoves: 1 });
    rules.play(state, { slot: 0, anchor: 0 }, world());
    expect(state.score).toBe(5 + 3 * 80 + 150);
    const streaks = [20, 30, 40].map((anchor) => {
      state.tray = [dot, dot, dot];
      rules.play(state, { slot: 0, anchor }, world());
      return state.streak;
    });
    expect(streaks).toEqual([3, 3, 0]);
  });

  it('lets one bomb set off the next', () => {
    const board = boardOf('.b######', '..b.#', '...##');
    place(board, dot, 0);
    expect(filled(board)).toEqual([12, 20]);
  });

  it('cracks ice first and breaks it second', () => {
    const board = boardOf('.######i');
    place(board, dot, 0);
    expect(board[7]?.kind).toBe('cracked');
    for (const anchor of range(7)) place(board, dot, anchor);
    expect(filled(board)).toEqual([]);
  });

  it('never wraps a shape round the edge, and ends when nothing fits', () => {
    const pair = { shape: 1, blocks: [...dot.blocks, ...dot.blocks] };
    expect(
      rules.play(stateWith(boardOf(), { tray: [pair] }), { slot: 0, anchor: 7 }, world()),
    ).toBe(false);
    const chequered = boardOf(...range(8).map((row) => (row % 2 ? '#.#.#.#.' : '.#.#.#.#')));
    const state = stateWith(chequered, { tray: [dot, pair, null] });
    rules.play(state, { slot: 0, anchor: 0 }, world());
    expect(rules.status(state).phase).toBe('lost');
  });
});

describe('dealing', () => {
  const crowded = fc.integer().map((seed) => {
    const rng = createRng(seed);
    const open = (cell: number) => cell % 9 === 0 || rng.chance(0.35);
    return { rng, board: range(64).map((cell) => (open(cell) ? null : dot.blocks[0])) };
  });

  const canPlaceAll = (board: Board, pieces: Piece[]): boolean =>
    pieces.length === 0 ||
    pieces.some((piece) =>
      anchorsFor(board, piece).some((anchor) => {
        const next = [...board];
        place(next, piece, anchor);
        return canPlaceAll(
          next,
          pieces.filter((other) => other !== piece),
        );
      }),
    );

  it('offers each turn of a shape once', () => {
    expect(new Set(SHAPES.map(({ cells }) => JSON.stringify(cells))).size).toBe(SHAPES.length);
  });

  it('deals three shapes that all fit in the early stages', () => {
    const fair = fc.property(crowded, ({ board, rng }) =>
      canPlaceAll(board, dealTray(board, STAGES[3], rng)),
    );
    fc.assert(fair, { seed: 1, numRuns: 60 });
  });

  it('never completes a line with ice', () => {
    const harmless = fc.property(crowded, ({ board, rng }) => {
      formIce(board, 3, rng);
      return fullLines(board).length === 0;
    });
    fc.assert(harmless, { seed: 1 });
  });

  it('opens with a burst on offer', () => {
    for (const seed of range(50)) {
      const state = rules.start(createRng(seed), { level: 1, options: {} });
      rules.play(state, bot(state, createRng(0))!, world());
      expect(state.lines).toBeGreaterThan(0);
    }
  });
});
