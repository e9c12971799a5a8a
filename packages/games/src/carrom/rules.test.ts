import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range, resolveSetup } from '@playloft/engine/rules';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flick, HALF_SIDE, type Kind, setUp, slide, strikerAt } from './board';
import { bot, botWith } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { RIVALS } from './planner';
import { judge, pocketed, type Position } from './referee';
import { rules } from './rules';

describeConformance(game, { bot, golden, setups: [{ options: { opponent: 'hard' } }] });

describeMatch(game, match, { opponent, hidden: 'nothing' });

function sink(position: Position, ...down: Kind[]) {
  for (const kind of down) {
    const coin = position.coins.find((piece) => piece.kind === kind && piece.pocket === null);
    if (coin) coin.pocket = 0;
  }
  return judge(position, down);
}

function boardWith(whitesDown: number) {
  const position: Position = {
    coins: setUp(createRng(1)),
    seat: 0,
    queenOwner: null,
    covering: false,
    owed: [0, 0],
  };
  sink(position, ...range(whitesDown).map(() => 'white' as const));
  return position;
}

describe('the queen', () => {
  it('is won by a cover in the next strike, and comes back without one', () => {
    const [covered, missed] = [boardWith(1), boardWith(1)];
    expect(sink(covered, 'queen')).toMatchObject({ call: 'queen-down', strikesAgain: true });
    sink(covered, 'white');
    expect(covered.queenOwner).toBe(0);
    sink(missed, 'queen');
    expect(sink(missed)).toMatchObject({ call: 'queen-back', strikesAgain: false });
    expect(pocketed(missed.coins, 'queen')).toEqual([]);
  });

  it('cannot be claimed before a first piece', () => {
    expect(sink(boardWith(0), 'queen').call).toBe('queen-back');
  });

  it('must go down before the last piece', () => {
    const position = boardWith(8);
    expect(sink(position, 'white')).toEqual({
      call: 'too-early',
      strikesAgain: false,
      winner: null,
    });
    expect(sink(position, 'queen', 'white').winner).toBe(0);
  });
});

it('charges a piece for a pocketed striker, or owes it', () => {
  const [ahead, behind] = [boardWith(3), boardWith(0)];
  expect(sink(ahead, 'white', 'striker')).toMatchObject({ call: 'foul', strikesAgain: false });
  expect(pocketed(ahead.coins, 'white')).toHaveLength(2);
  sink(behind, 'striker');
  expect(behind.owed).toEqual([1, 0]);
  sink(behind, 'white');
  expect([behind.owed[0], pocketed(behind.coins, 'white').length]).toEqual([0, 0]);
});

it('refuses a striker placed on a piece', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: { opponent: 'easy' } });
  run.state.coins[1].y = strikerAt(0, 0).y;
  const place = Math.round(run.state.coins[1].x * 10);
  expect(run.play({ seat: 0, place, angle: 27_000, power: 50 })).toBe(false);
});

it('keeps every piece on the board at full power', () => {
  const kept = fc.property(fc.nat(35_999), fc.integer({ min: -220, max: 220 }), (angle, place) => {
    const pieces = [flick(0, { place, angle, power: 100 }), ...setUp(createRng(angle))];
    while (slide(pieces, () => {}));
    return pieces.every(
      ({ x, y, radius }) => Math.max(Math.abs(x), Math.abs(y)) + radius < HALF_SIDE + 1e-6,
    );
  });
  fc.assert(kept, { seed: 1 });
});

it.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const)('as %s beats %s in most matches', (opponent, weaker) => {
  const runs = range(8).map((seed) =>
    autoplay(rules, botWith(RIVALS[weaker]), { seed, level: 1, options: { opponent } }),
  );
  expect(runs.filter((run) => run.status().phase === 'lost').length).toBeGreaterThan(5);
});

it('passes the turn round all four edges in doubles, and lets her strike from the first alone', () => {
  const [turns, hers] = [new Set<string>(), new Set<number>()];
  const setup = { ...resolveSetup(game.meta, { options: { players: 'doubles' } }), seed: 1 };
  autoplay(game.rules, botWith(RIVALS.easy), setup, (run) => {
    turns.add(`${run.state.side}:${run.state.seat}`);
    if (run.status().phase === 'waiting') hers.add(run.state.side);
    return turns.size === 4;
  });
  expect([[...turns], [...hers]]).toEqual([['0:0', '1:1', '2:0', '3:1'], [0]]);
});
