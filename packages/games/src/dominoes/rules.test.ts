import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRng, range, type Rng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { randomPlaces } from '../kits/board/playouts';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { endCount, type Line, pipsIn, SET } from './line';
import { match, type State } from './match';
import { opponent } from './opponent';
import type { Move, Round, Variant } from './round';
import { posesOf } from './view/snake';

function hidden({ position }: State, viewer: number | null, rng: Rng) {
  const isSecret = (side: number) => side !== viewer && !position.ending;
  const unseen = rng.shuffled([
    ...position.boneyard,
    ...position.hands.filter((_, side) => isSecret(side)).flat(),
  ]);
  position.hands = position.hands.map((hand, side) =>
    isSecret(side) ? unseen.splice(0, hand.length) : hand,
  );
  position.boneyard = unseen;
}

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 6,
  setups: [{ options: { variant: 'fives', players: 'four' } }],
});
describeMatch(game, match, { opponent, hidden, matchesForStrength: 80 });

const optionsOf = (variant: Variant) =>
  ({ opponent: 'easy', players: 'two', target: '50', variant }) as const;
const world = { rng: createRng(1), cue() {} };

function table(variant: Variant, round: Partial<Round>, ...played: Move[]) {
  const state = match.start(world.rng, { seats: 2, options: optionsOf(variant) });
  Object.assign(state.position, { side: 0, ...round });
  const taken = played.map((move) => match.play(state, state.position.side, move, world));
  return { ...state.position, taken };
}

it('has 28 tiles with 168 pips', () => {
  expect([new Set(SET).size, pipsIn(SET)]).toEqual([28, 168]);
});

it('opens with the highest double, though another tile is heavier', () => {
  const { taken } = table(
    'draw',
    { hands: [[65, 22, 11], [30]] },
    { tile: 65, end: 1 },
    { tile: 22, end: 1 },
  );
  expect(taken).toEqual([false, true]);
});

it('lets a player draw only until a tile fits', () => {
  const start: Partial<Round> = { hands: [[10], [21]], line: [[6, 5]], boneyard: [43, 64, 33] };
  const { taken, hands, lacks } = table(
    'draw',
    start,
    { tile: 10, end: 0 },
    ...range(3).map(() => ({ stuck: true }) as const),
  );
  expect([taken, hands[0], lacks[0]]).toEqual([
    [false, true, true, false],
    [10, 43, 64],
    [6, 5],
  ]);
});

it('gives a blocked round to the lightest hand, less its own pips', () => {
  const start: Partial<Round> = { hands: [[65, 44], [21]], line: [[6, 5]] };
  expect(table('block', start, { tile: 65, end: 1 }).ending).toEqual({
    winner: 1,
    points: 5,
    blocked: true,
  });
});

it('counts both halves of a double at an end, and rounds a hand to fives', () => {
  expect([
    endCount([[5, 5]]),
    endCount([
      [4, 4],
      [4, 2],
    ]),
  ]).toEqual([10, 10]);
  const start: Partial<Round> = { hands: [[44], [62]], line: [[4, 2]] };
  expect(table('fives', start, { tile: 44, end: 0 }).scores).toEqual([20, 0]);
});

it.each(['draw', 'block', 'fives'] as const)('ends every random game of %s', (variant) => {
  for (const seed of range(9))
    expect(
      randomPlaces(match, { seats: 2 + (seed % 3), options: optionsOf(variant) }, seed),
    ).toContain(1);
});

it('lays no tile over another, however the line runs', () => {
  for (const seed of range(200)) {
    const rng = createRng(seed);
    const line: Line = range(28).map(() => [1, rng.chance(0.25) ? 1 : 2]);
    const halves = posesOf(line, rng.int(0, 27), rng.pick([4.5, 8])).flatMap(({ x, y, angle }) =>
      [-0.5, 0.5].map((way) => [x + way * Math.cos(angle), y + way * Math.sin(angle)] as const),
    );
    const overlaps = halves.filter(([x, y], index) =>
      halves
        .slice(0, index)
        .some(([otherX, otherY]) => Math.max(Math.abs(x - otherX), Math.abs(y - otherY)) < 0.99),
    );
    expect(overlaps).toEqual([]);
  }
});
