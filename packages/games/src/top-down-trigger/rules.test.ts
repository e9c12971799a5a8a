import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { addRobot } from './robots';
import { rules } from './rules';
import type { Kind } from './tuning';

describeConformance(game, { bot, golden, seedsForSkill: 1 });

function facing(kind: Kind, spot = { x: 120, y: 0 }) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  Object.assign(run.state, { queue: [], robots: [] });
  addRobot(run.state, kind, spot, 0);
  run.play({ walk: -1 });
  const pass = (ticks: number) => range(ticks).forEach(() => run.tick());
  return { run, state: run.state, robot: run.state.robots[0], pass };
}

it('lets a reactor stop every shot', () => {
  const { run, robot, pass } = facing('hive', { x: 175, y: 175 });
  run.play({ aim: 9 });
  pass(35);
  expect(robot.health).toBe(robot.fullHealth);
});

it('hurts a bulwark only from behind its shield', () => {
  const { robot, pass } = facing('bulwark');
  pass(40);
  expect(robot.health).toBe(robot.fullHealth);
  robot.facing = 0;
  pass(30);
  expect(robot.health).toBeLessThan(robot.fullHealth);
});

it('splits a hive into mites', () => {
  const { state, robot, pass } = facing('hive');
  robot.health = 1;
  pass(15);
  expect(state.robots.map(({ kind }) => kind)).toEqual(['mite', 'mite', 'mite']);
});

it('waits for an upgrade after a wave, and allows one dash at a time', () => {
  const { run, state, pass } = facing('crawler');
  pass(60);
  expect([run.status().phase, state.offers.length]).toEqual(['waiting', 3]);
  expect(
    [{ dash: true }, { offer: 0 }, { dash: true }, { dash: true }].map((move) => run.play(move)),
  ).toEqual([false, true, true, false]);
});
