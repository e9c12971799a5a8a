import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range, sum } from '@playloft/engine/rules';
import { Chess } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { bot, botWith } from './bot';
import { evaluate } from './evaluation';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { bestPly, opponent } from './opponent';
import { endingOf, keyOf, notationOf } from './laws';
import type { Options } from './meta';
import { legalPlies } from './plies';
import { fromFen, make, OPENING, type Position, unmake } from './position';
import { RIVALS } from './rivals';
import { isPlayersTurn, moveFor, rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { opponent: 'club', color: 'black' } }],
});

describeMatch(game, match, { opponent, hidden: 'nothing' });

function perft(position: Position, depth: number): number {
  if (depth === 1) return legalPlies(position).length;
  return sum(
    legalPlies(position).map((ply) => {
      const trace = make(position, ply);
      const leaves = perft(position, depth - 1);
      unmake(position, ply, trace);
      return leaves;
    }),
  );
}

function gameBetween(opponent: Options['opponent'] = 'friend') {
  const run = createRun(rules, { seed: 1, level: 1, options: { opponent, color: 'white' } });
  const play = (...written: string[]) => {
    for (const words of written) {
      const { position } = run.state;
      run.play(
        moveFor(
          position,
          legalPlies(position).find((ply) => notationOf(position, ply) === words)!,
        ),
      );
    }
  };
  return { run, play };
}

it.each([
  [OPENING, [20, 400, 8902, 197_281]],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -', [48, 2039, 97_862]],
])('counts the published move sequences from %s', (fen, counts) => {
  expect(counts.map((_, index) => perft(fromFen(fen), index + 1))).toEqual(counts);
});

it.each([1, 2, 3])('agrees with chess.js on every move of random game %i', (seed) => {
  const rng = createRng(seed);
  const { run, play } = gameBetween();
  const reference = new Chess();
  while (!run.state.ending) {
    const { position } = run.state;
    const written = legalPlies(position).map((ply) => notationOf(position, ply));
    expect(written.toSorted()).toEqual(reference.moves().toSorted());
    const chosen = rng.pick(written);
    play(chosen);
    reference.move(chosen);
    expect(run.state.ending !== null).toBe(reference.isGameOver());
  }
});

describe('draws', () => {
  it.each([
    ['7k/5Q2/6K1/8/8/8/8/8 b - -', 'stalemate'],
    ['7k/8/6K1/8/8/8/8/N7 b - -', 'dead-position'],
    ['1b5k/8/6K1/8/8/8/8/B7 b - -', 'dead-position'],
    ['b6k/8/6K1/8/8/8/8/2B5 b - -', null],
  ])('finds %s to be %s', (fen, ending) => {
    expect(endingOf(fromFen(fen), [])).toBe(ending);
  });

  it('draws on the third repetition, and after fifty quiet moves', () => {
    const { run, play } = gameBetween();
    play('Nf3', 'Nf6', 'Ng1', 'Ng8', 'Nf3', 'Nf6', 'Ng1');
    expect(run.state.ending).toBeNull();
    play('Ng8');
    expect(run.state.ending).toBe('repetition');
    expect(endingOf(fromFen(OPENING), range(100).map(String))).toBeNull();
    expect(endingOf(fromFen(OPENING), range(101).map(String))).toBe('fifty-moves');
  });

  it('needs both players for an agreement, and the computer refuses an early one', () => {
    const { run, play } = gameBetween();
    run.play({ seat: 0, draw: true });
    play('e4');
    expect(run.status().phase).toBe('waiting');
    run.play({ seat: 1, draw: true });
    expect(run.status().phase).toBe('drawn');
    const early = gameBetween('beginner').run;
    early.play({ seat: 0, draw: true });
    expect(early.status().phase).toBe('waiting');
  });
});

describe('the computer', () => {
  it('finds a mate in two that gives up the queen', () => {
    const position = fromFen('5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -');
    const state = { ...gameBetween().run.state, position, seen: [keyOf(position)] };
    expect(notationOf(position, bestPly(state, createRng(1), RIVALS.master))).toBe('Qg8+');
  });

  it.each([
    ['casual', 'beginner'],
    ['club', 'casual'],
    ...(process.env.LONG_TESTS
      ? ([
          ['expert', 'club'],
          ['master', 'expert'],
        ] as const)
      : []),
  ] as const)('as %s beats %s in the best of five', (opponent, weaker) => {
    // Matches are called once one side has stayed a rook ahead, as engine tournaments do.
    const leadOf = (seed: number) => {
      const options = { opponent, color: seed % 2 ? 'white' : 'black' } as const;
      const recent = [0, 0, 0];
      const run = autoplay(rules, botWith(RIVALS[weaker]), { seed, level: 1, options }, (live) => {
        if (!isPlayersTurn(live.state)) return false;
        recent.push(-evaluate(live.state.position));
        return recent.slice(-3).every((lead) => Math.abs(lead) > 450);
      });
      return { lost: 1, won: -1, drawn: 0 }[run.status().phase as string] ?? recent.at(-1)!;
    };
    let wins = 0;
    for (let seed = 0; seed < 5 && wins < 3; seed += 1) wins += Number(leadOf(seed) > 0);
    expect(wins).toBe(3);
  });
});
