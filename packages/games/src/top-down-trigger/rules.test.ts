import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { VENT, VENTS } from './places';
import { addRobot } from './robots';
import { rules } from './rules';
import { HERO, type Kind } from './tuning';

describeConformance(game, {
  bot,
  golden,
  seedsForSkill: 1,
  setups: [
    { options: { place: 'depot', weapon: 'rail' } },
    { options: { place: 'furnace', weapon: 'scatter' } },
  ],
});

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

it('bursts a puffer into spines', () => {
  const { state, robot, pass } = facing('puffer');
  addRobot(state, 'hive', { x: -260, y: -260 }, 0);
  robot.health = 1;
  pass(15);
  expect(state.bolts.filter(({ hostile }) => hostile)).toHaveLength(7);
});

it('burns her on a vent of the furnace only while it blazes', () => {
  const { state, robot, pass } = facing('hive', { x: -250, y: 0 });
  Object.assign(state, { place: 'furnace' });
  Object.assign(state.hero, VENTS[0]);
  robot.health = 999;
  pass(VENT.cycleTicks - VENT.blazeTicks - 2);
  expect(state.hero.hearts).toBe(HERO.hearts);
  pass(4);
  expect(state.hero.hearts).toBe(HERO.hearts - 1);
});
