import { autoplay, createRng, createRun, range, resolveSetup } from '@playloft/engine/rules';
import { Chess } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { opinionOf, slipBetween } from './annotation';
import { bot } from './bot';
import { searchDeeply } from './champion/search';
import { PUZZLES } from './drill';
import { notationOf, plyWritten } from './laws';
import { meta } from './meta';
import { OPENINGS, openingOf } from './openings';
import { readPgn, scoreOf, writePgn } from './pgn';
import { fromFen } from './position';
import { moveFor, rules } from './rules';

const setupWith = (options) => ({ ...resolveSetup(meta, { options }), seed: 1 });
const movesOf = (pgn) => readPgn(pgn).boards.at(-1).notation.join(' ');

describe('openings', () => {
  it('are all legal', () => {
    const lines = OPENINGS.map(([, moves, onward = '']) => `${moves} ${onward}`.trim().split(' '));
    expect(lines.map((line) => scoreOf(line)).filter((score) => 'fault' in score)).toEqual([]);
  });

  it('are named by the longest line that was followed', () => {
    expect(openingOf('e4 e5 Nf3 Nc6 Bb5 a6 h3'.split(' '))).toBe('Ruy López: Morphy Defence');
    expect(openingOf(['h4'])).toBeUndefined();
  });
});

describe('PGN', () => {
  it.each([1, 2, 3])('goes to chess.js and back (seed %i)', (seed) => {
    const [rng, theirs, again] = [createRng(seed), new Chess(), new Chess()];
    for (const _ of range(60)) if (!theirs.isGameOver()) theirs.move(rng.pick(theirs.moves()));
    again.loadPgn(writePgn(readPgn(theirs.pgn())));
    expect(again.history()).toEqual(theirs.history());
  });

  it.each([
    '\ufeff[Event "A (rated) game"]\r\n\r\n1.e4 {best [%clk 0:03]} e5 2.Nf3!? (2.f4 (2.d4) exf4) 2...Nf6 $1 3.Bc4 Ne4 4.0–0 1-0\n\n1. d4',
    '1. e2-e4 e7e5 ; a remark\n2. Ngf3 2… Nf6 3. Bf1-c4 N:e4 4. O-O',
  ])('is read as people write it', (pgn) => {
    expect(movesOf(pgn)).toBe('e4 e5 Nf3 Nf6 Bc4 Nxe4 O-O');
  });

  it('starts from a given position', () => {
    const score = readPgn('[FEN "7k/5Q2/6K1/8/8/8/p7/8 b - - 0 1"] 1... a1=N 2. Qh7#');
    expect(writePgn(score)).toContain('1... a1=N 2. Qh7# 1-0');
  });

  it('names what is wrong', () => {
    expect(['', 'x'.repeat(100_001), '[FEN "8/8 w"] e4', '1. e4 e5 2. Ke3'].map(readPgn)).toEqual([
      { fault: 'empty' },
      { fault: 'long' },
      { fault: 'position' },
      { fault: 'move', written: 'Ke3', number: 2 },
    ]);
  });
});

it('marks the move that allows a mate as a blunder, and no move before it', () => {
  const { boards } = readPgn('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#');
  const opinions = boards.map(opinionOf);
  const slips = boards
    .slice(1)
    .map(({ lastPly }, turn) => slipBetween(opinions[turn], lastPly, opinions[turn + 1]));
  expect(slips.flatMap((slip, turn) => (slip === 'blunder' ? turn : []))).toEqual([5]);
});

it('has a champion who finds a mate that gives up the queen', () => {
  const position = fromFen('5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -');
  expect(notationOf(position, searchDeeply(position, [], 5000).ply)).toBe('Qg8+');
});

describe('puzzles', () => {
  it('number two hundred, and chess.js agrees that each mate in one is the only one', () => {
    expect(new Set(PUZZLES.flat().map(({ fen }) => fen)).size).toBe(200);
    for (const { fen, key } of PUZZLES[0])
      expect(new Chess(`${fen} - - 0 1`).moves().filter((move) => move.endsWith('#'))).toEqual([
        key,
      ]);
  });

  it.each([2, 3])('are won by mating in %i', (length) => {
    const run = autoplay(rules, bot, setupWith({ play: `mate-${length}` }));
    expect(run.status()).toEqual({ phase: 'won', score: 400 * length });
  });
});

it('adds to her clock for a move, and ends the game when it runs out', () => {
  const run = createRun(rules, setupWith({ clock: 'blitz' }));
  const play = (written) =>
    run.play(moveFor(run.state.position, plyWritten(run.state.position, written)));
  play('Nf3');
  while (run.state.notation.length < 2) run.tick();
  play('Ng1');
  expect(run.state.clock.left[0]).toBe(182 * 60);
  while (run.tick());
  expect([run.status().phase, run.state.ending]).toEqual(['lost', 'time']);
});
