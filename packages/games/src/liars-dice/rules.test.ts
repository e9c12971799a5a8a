import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, type Rng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match, type Move, type State } from './match';
import { chanceOf, opponent } from './opponent';

function hidden({ position }: State, viewer: number | null, rng: Rng) {
  if (!position.showdown)
    position.cups = position.cups.map((cup, side) =>
      side === viewer ? cup : cup.map(() => rng.int(1, 6)),
    );
}

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 6,
  setups: [{ options: { crew: 'six', ones: 'plain' } }],
});
describeMatch(game, match, { opponent, hidden, matchesForStrength: 200 });

const OPTIONS = { opponent: 'easy', crew: 'two', ones: 'wild' } as const;
const world = { rng: createRng(1), cue() {} };

function table(cups: number[][], ...played: Move[]) {
  const state = match.start(world.rng, { seats: cups.length, options: OPTIONS });
  state.position.cups = cups;
  return {
    state,
    taken: played.map((move) => match.play(state, state.position.side, move, world)),
  };
}

it('takes only a higher bid, of a face that is not wild, and no call before one', () => {
  const bids = [
    [2, 4],
    [2, 3],
    [3, 1],
    [5, 6],
    [2, 5],
    [3, 2],
  ].map(([count, face]) => ({ count: count!, face: face! }));
  expect(
    table(
      [
        [2, 2],
        [3, 3],
      ],
      { call: true },
      ...bids,
    ).taken,
  ).toEqual([false, true, false, false, false, true, true]);
});

it('counts ones as wild, and takes a die from whoever was wrong, who then begins', () => {
  const { state } = table([[1, 4], [4, 6], [2]], { count: 3, face: 4 }, { call: true });
  expect(state.position.showdown).toEqual({ caller: 1, found: 3, loser: 1 });
  while (match.toMove(state).length === 0) match.tick!(state, world);
  expect([state.position.cups.map((cup) => cup.length), match.toMove(state)]).toEqual([
    [2, 1, 1],
    [1],
  ]);
});

it('knows that one of two hidden dice matches five times in nine', () => {
  expect(chanceOf(table([[4], [0, 0]]).state.position, { count: 2, face: 4 })).toBeCloseTo(5 / 9);
});

it.each(range(5))('gives every place once in a random game for %i more than two', (more) => {
  const places = randomPlaces(match, { seats: 2 + more, options: OPTIONS }, more);
  expect(places.toSorted((one, other) => one - other)).toEqual(
    range(2 + more).map((place) => place + 1),
  );
});
