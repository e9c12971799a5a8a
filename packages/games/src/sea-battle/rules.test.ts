import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, type Rng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { sideAt } from '../kits/board/open-match';
import { bot } from './bot';
import { hullsOf, isSeaworthy, randomFleet } from './fleet';
import golden from './golden.json';
import { game } from './index';
import { match, type Options, type State } from './match';
import { opponent } from './opponent';

/** Moves the ships that have not been hit to any other place that no shot has found. */
function hidden(state: State, viewer: number | null, rng: Rng) {
  if (match.places(state)) return;
  state.position.seas.forEach((sea, side) => {
    if (viewer !== null && sideAt(state, viewer) === side) return;
    const isFound = hullsOf(sea.fleet).map((hull) => hull.some((cell) => sea.hits.includes(cell)));
    const moved = randomFleet(rng).map((berth, ship) => (isFound[ship] ? sea.fleet[ship]! : berth));
    const isUnseen = hullsOf(moved).every(
      (hull, ship) => isFound[ship] || !hull.some((cell) => sea.shots.includes(cell)),
    );
    if (isSeaworthy(moved) && isUnseen) sea.fleet = moved;
  });
}

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { firing: 'salvo', starter: 'rival' } }, { options: { firing: 'streak' } }],
});
describeMatch(game, match, { opponent, hidden, matchesForStrength: 30 });

const world = { rng: createRng(1), cue() {} };
const IN_ROWS = range(5).map((row) => ({ cell: 10 * row, upright: false }));

function battle(firing: Options['firing']) {
  const state = match.start(world.rng, {
    seats: 2,
    options: { opponent: 'easy', starter: 'you', firing },
  });
  for (const seat of [1, 0]) match.play(state, seat, { fleet: IN_ROWS }, world);
  return {
    state,
    fire: (...shots: number[]) => match.play(state, match.toMove(state)[0]!, { shots }, world),
  };
}

it('refuses a fleet that is short of a ship, crosses itself or runs off the sea', () => {
  const changed = (cell: number, upright: boolean) => [{ cell, upright }, ...IN_ROWS.slice(1)];
  expect(
    [IN_ROWS, IN_ROWS.slice(1), changed(0, true), changed(7, false), changed(69, true)].map(
      isSeaworthy,
    ),
  ).toEqual([true, false, false, false, false]);
});

it('shows a ship only once it has sunk, and lets a hit fire again in that game', () => {
  const { state, fire } = battle('streak');
  const seen = () => match.seenBy(state, 0).position.seas[1]!.fleet.filter(Boolean);
  fire(40);
  expect([seen(), match.toMove(state), fire(40)]).toEqual([[], [0], false]);
  fire(41);
  expect(seen()).toEqual([IN_ROWS[4]]);
});

it('gives a salvo one shot for each ship afloat, at different squares', () => {
  const { fire } = battle('salvo');
  expect([
    fire(1),
    fire(1, 1, 2, 3, 4),
    fire(40, 41, 97, 98, 99),
    fire(5, 6, 7, 8, 9),
    fire(5, 6, 7, 8),
  ]).toEqual([false, false, true, false, true]);
});

it.each(['single', 'streak', 'salvo'] as const)(
  'ends a battle of beginners, firing %s',
  (firing) => {
    const { state } = battle(firing);
    while (!match.places(state)) {
      const seat = match.toMove(state)[0]!;
      expect(
        match.play(state, seat, opponent(match.seenBy(state, seat), 'easy', world.rng), world),
      ).toBe(true);
    }
  },
);
