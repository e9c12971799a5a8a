import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, range, resolveSetup, vec, verify } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { missileOf, stallOf } from './fair';
import golden from './golden.json';
import { game } from './index';
import { cansLeft, rules } from './rules';
import { landBall, setOut } from './stall';
import { LEVELS } from './tours';
import { tumble } from './tumble';

describeConformance(game, {
  bot,
  golden,
  oneMoveCanWin: true,
  solvable: true,
  setups: [{ level: 11 }, { level: 26, options: { ball: 'cracker' } }],
});

function afterThrow(level: number, x: number, y: number) {
  const run = createRun(rules, { seed: 1, level, options: {} });
  run.play({ x, y });
  while (run.tick());
  return run.state;
}

it.each(LEVELS)('leaves $name standing when nothing hits it', (level) => {
  const [built, stood] = [setOut(level), setOut(level)];
  range(120).forEach(() => tumble(stood, stallOf(level.stall)));
  expect(Math.max(...stood.map((body, index) => vec.distance(body, built[index])))).toBeLessThan(5);
});

it('stops a ball at a board', () => {
  expect(cansLeft(afterThrow(10, 0, -14))).toHaveLength(10);
});

it('gives back a ball for a gold can', () => {
  expect(afterThrow(9, 0, -63).balls).toBe(LEVELS[8].balls);
});

it('lets one fizzy can set off another', () => {
  expect(landBall(setOut(LEVELS[11]), { x: -48, y: -21 }, missileOf()).bursts).toHaveLength(2);
});

it.each([3, 14, 17])(
  'fits no other ticket with a log of level %i, which is too short to be known for a copy',
  (level) => {
    const ticket = (number: number) => ({ ...resolveSetup(game.meta, { level }), seed: -number });
    const run = autoplay(rules, bot, ticket(1));
    expect(range(7).map((other) => verify(rules, ticket(1 + other), run).ok)).toEqual([
      true,
      ...range(6).map(() => false),
    ]);
  },
);
