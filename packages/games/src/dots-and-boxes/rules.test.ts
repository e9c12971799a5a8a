import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import { openersLead } from './chains';
import { fieldOf } from './fields';
import golden from './golden.json';
import { game } from './index';
import { match, pensOf } from './match';
import { opponent } from './opponent';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { field: 'pond', farmers: 'four', starter: 'rival' } }],
});
describeMatch(game, match, { opponent, hidden: 'nothing', matchesForStrength: 20 });

const OPTIONS = { opponent: 'easy', starter: 'you', field: 'paddock', farmers: 'two' } as const;
const world = { rng: createRng(1), cue() {} };

it('has forty fences round sixteen pens, and gives another turn for a pen', () => {
  const state = match.start(world.rng, { seats: 3, options: OPTIONS });
  const { fences, fencesOf } = fieldOf('paddock');
  const movers = fencesOf[0]!.map((fence) => {
    match.play(state, state.position.side, { fence }, world);
    return state.position.side;
  });
  expect([fences.length, movers, pensOf(state.position, 0)]).toEqual([40, [1, 2, 0, 0], 1]);
});

it('keeps control of four long chains, by leaving two pens of each but the last', () => {
  const state = match.start(world.rng, { seats: 2, options: OPTIONS });
  const { position } = state;
  position.built = fieldOf('paddock').fences.map(({ from, to }) => from.y === to.y);
  expect(openersLead(fieldOf('paddock'), position.built)).toBe(-4);
  while (!match.places(state))
    match.play(
      state,
      position.side,
      opponent(state, position.side ? 'hard' : 'medium', world.rng),
      world,
    );
  expect(pensOf(position, 1)).toBeGreaterThanOrEqual(10);
});

it.each(['paddock', 'meadow', 'pond', 'heart', 'ranch'] as const)(
  'ends random games on the %s',
  (field) => {
    for (const seed of range(3))
      expect(
        randomPlaces(match, { seats: 2 + seed, options: { ...OPTIONS, field } }, seed),
      ).toContain(1);
  },
);
