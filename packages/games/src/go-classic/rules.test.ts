import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, flood, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import { areasOf, deadStones, totalsOf } from './counting';
import { EMPTY, Goban, latticeOf } from './goban';
import golden from './golden.json';
import { game } from './index';
import { answerTo, stonesOf } from './lessons';
import { faultAt, match, type Move } from './match';
import { opponent } from './opponent';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { mode: 'lessons', starter: 'rival' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 4 });

const SETUP = {
  seats: 2,
  options: { opponent: 'easy', starter: 'you', size: 'small', mode: 'game' },
} as const;
const world = { rng: createRng(1), cue() {} };

function after(...played: (number | Extract<Move, { say: string }>['say'])[]) {
  const state = match.start(world.rng, SETUP);
  const taken = played.map((one) =>
    match.play(
      state,
      state.position.side,
      typeof one === 'number' ? { point: one } : { say: one },
      world,
    ),
  );
  return { state, taken };
}

/** Every board that can be reached, with passes, by legal moves. */
function positionsOn(size: number): number {
  const onward = (key: string) => {
    const stones = key.split('').map((held) => Number(held) - 1);
    return range(2 * stones.length).flatMap((choice) => {
      const goban = new Goban(stones);
      if (!goban.canPlace(choice >> 1, choice & 1)) return [];
      goban.place(choice >> 1, choice & 1);
      return goban.stones.map((held) => held + 1).join('');
    });
  };
  return flood('0'.repeat(size * size), onward).length;
}

it('has 57 legal positions on 2 × 2, and 12,675 on 3 × 3', () => {
  expect([positionsOn(2), positionsOn(3)]).toEqual([57, 12_675]);
});

it('refuses suicide, and the retaking of a ko until the board has changed', () => {
  expect(faultAt(after(1, 40, 9).state.position, 0)).toBe('suicide');
  const ko = [1, 2, 9, 12, 19, 20, 60, 10, 11];
  expect(faultAt(after(...ko).state.position, 10)).toBe('repeat');
  expect(after(...ko, 70, 71, 10).taken).not.toContain(false);
});

it('counts after two passes, plays on after a dispute, and takes all as alive after a second', () => {
  expect(match.places(after(40, 'pass', 'pass', 'accept', 'accept').state)).toEqual([1, 2]);
  const { state, taken } = after(
    40,
    'pass',
    'pass',
    'resume',
    'pass',
    'pass',
    'resume',
    'pass',
    'pass',
  );
  expect([taken.includes(false), state.position.step]).toEqual([false, 'over']);
});

it('marks a lone stone in the other side’s ground as dead, and no wall', () => {
  const stones = range(81).map((point) => ({ 2: 0, 3: 0, 4: 1, 5: 1 })[point % 9] ?? EMPTY);
  stones[36] = 1;
  const dead = deadStones(stones, 0, world.rng);
  expect([dead, totalsOf(stones, dead)]).toEqual([[36], [36, 52.5]]);
});

it('has lessons whose answers do what they say', () => {
  const solved = (lesson: number) => {
    const goban = new Goban(stonesOf(lesson));
    expect(goban.canPlace(answerTo(lesson), 0)).toBe(true);
    return { goban, captured: goban.place(answerTo(lesson), 0).length };
  };
  expect(range(10).map((lesson) => solved(lesson).captured)).toEqual([
    1, 2, 0, 0, 0, 3, 1, 0, 0, 0,
  ]);
  expect([23, 25].map((stone) => solved(4).goban.lastLiberty(stone))).toEqual([30, 32]);
  expect([42, 44].map((eye) => solved(7).goban.canPlace(eye, 1))).toEqual([false, false]);
  const areas = areasOf([...solved(9).goban.stones], []);
  expect([areas.filter((owner) => owner === 0).length, latticeOf(areas).size]).toEqual([28, 7]);
});

it.each(range(2))('ends random game %i', (seed) => {
  expect(randomPlaces(match, SETUP, seed)).toContain(1);
});
