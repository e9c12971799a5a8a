import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { clone, createRun, range, resolveSetup, type Rng } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { MIDDLE, read, SIZE } from './board';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match, type State } from './match';
import { opponent, playFor } from './opponent';

function hidden({ position }: State, viewer: number | null, rng: Rng) {
  const unseen = rng.shuffled([
    ...position.bag,
    ...position.racks.filter((_, side) => side !== viewer).flat(),
  ]);
  position.racks = position.racks.map((rack, side) =>
    side === viewer ? rack : unseen.splice(0, rack.length),
  );
  position.bag = unseen;
}

describeConformance(game, { bot, golden });
describeMatch(game, match, { opponent, hidden, matchesForStrength: 6 });

const across = (word: string, cell: number) =>
  word.split('').map((letter, place) => ({ cell: cell + place, letter }));
const EMPTY = range(SIZE * SIZE).map(() => '');

it('scores letters, flowers, crossing words and the dragonfly, and a blank as nothing', () => {
  // C 3, A 1 on a pad that doubles it, T 1, all doubled by the middle flower.
  expect(read(EMPTY, across('cat', MIDDLE - 2), null)).toMatchObject({
    words: ['cat'],
    points: 12,
  });
  expect(read(EMPTY, across('Cat', MIDDLE - 2), MIDDLE)).toMatchObject({ points: 16 });
  const board = EMPTY.with(MIDDLE - 1, 'a').with(MIDDLE, 't');
  expect(read(board, across('so', MIDDLE + SIZE - 1), null)).toMatchObject({
    words: ['so', 'as', 'to'],
    points: 8,
  });
});

it('names what is wrong with a play, and never joins the end of one row to the next', () => {
  const board = EMPTY.with(MIDDLE, 'a');
  expect([
    read(EMPTY, across('at', 0), null),
    read(board, across('at', 0), null),
    read(board, across('at', 10), null),
    read(EMPTY, across('a', MIDDLE), null),
  ]).toEqual(['off-centre', 'adrift', 'scattered', 'short'].map((fault) => ({ fault })));
});

it('takes back a word only in a run that is not recorded', () => {
  const undone = [false, true].map((freeHelp) => {
    const run = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 }, { freeHelp });
    const before = clone(run.state);
    expect(run.play({ lay: playFor(run.state.position, 'easy')?.tiles ?? [] })).toBe(true);
    return run.play('undo') && JSON.stringify(run.state) === JSON.stringify(before);
  });
  expect(undone).toEqual([false, true]);
});
