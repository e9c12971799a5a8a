import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { at, createRng, createRun, range, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { type Ending, FULL_POWER, FULL_TURN, roll, struck } from './ball';
import { bot } from './bot';
import golden from './golden.json';
import { cellAt, greenOf, letterAt } from './green';
import { HOLES } from './holes';
import { game } from './index';
import { match } from './match';
import { opponent, puttOf } from './opponent';
import { rivalAt } from './rivals';

const AWAY = 0.75 * FULL_TURN;

describeConformance(game, { bot, golden, setups: [{ level: 15 }] });

describeMatch(game, match, {
  opponent,
  hidden: 'nothing',
  matchesForStrength: 30,
  setup: { level: 3 },
});

function putted(level: number, lie: { x: number; y: number }, power: number) {
  const run = createRun(game.rules, {
    seed: 1,
    level,
    options: { opponent: 'friend', golfer: 'rabbit' },
  });
  run.state.lie = lie;
  run.play({ angle: AWAY, power, beat: 0 });
  while (run.state.ball) run.tick();
  return run.state;
}

it('scores nought for one putt over the clover and into the cup', () => {
  expect(putted(1, greenOf(0).tee, 55).cards).toEqual([[0], []]);
});

it('adds a stroke for water, and puts the ball back', () => {
  const lie = { x: 1, y: 9 };
  expect(putted(3, lie, 40)).toMatchObject({ strokes: 2, lie });
});

it('has a way from the tee to every cup, and keeps the hardest putts on the green', () => {
  const rays = process.env.LONG_TESTS ? 180 : 3;
  for (const green of HOLES.map((_, hole) => greenOf(hole))) {
    expect(at(green.steps, cellAt(green, green.tee))).toBeLessThan(99);
    for (const ray of range(rays)) {
      const ball = struck(green.tee, AWAY + 77 + (ray * FULL_TURN) / rays, FULL_POWER);
      let ending: Ending | undefined;
      while (!ending && letterAt(green, ball) !== '#')
        ending = roll(ball, green, ray + ball.ticks, () => undefined);
      expect(letterAt(green, ball)).not.toBe('#');
    }
  }
});

it('seats each round’s own rival, and has the bear hit harder than the cat', () => {
  const teeOf = (level: number) =>
    match.start(createRng(1), { seats: 2, level, options: { opponent: 'easy', golfer: 'frog' } });
  expect(range(4).map((index) => teeOf(index + 1).golfers[1])).toEqual([
    'cat',
    'bear',
    'fox',
    'person',
  ]);
  const powerOf = (level: number): number =>
    sum(
      [1, 2, 3].map(
        (round) => puttOf(teeOf(round), 'medium', rivalAt(level), createRng(round)).power,
      ),
    );
  expect(powerOf(2)).toBeGreaterThan(1.2 * powerOf(1));
});
