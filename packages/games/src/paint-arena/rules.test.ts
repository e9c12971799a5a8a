import { describeConformance } from '@playloft/engine/conformance';
import { at, createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { ARENAS, cellAt, CENTRE, heightAt, heightOf } from './arena';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { arenaOf, type Robot, type RobotKind, STILL } from './state';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  setups: [
    { level: 10, options: { gun: 'bucket' } },
    { level: 13, options: { gun: 'scatter' } },
    { level: 20, options: { gun: 'lance' } },
  ],
});

const begin = (level = 1) =>
  createRun(rules, { seed: 1, level, options: { gun: 'marker', rivals: 'easy' } });

function fireAt(kind: RobotKind): Robot {
  const run = begin();
  const robot: Robot = {
    id: 99,
    kind,
    x: CENTRE.x + 4,
    y: CENTRE.y,
    angle: 3.14,
    step: { x: 0, y: 0 },
    coats: 0,
    isFriend: false,
    reload: 500,
    isAiming: true,
  };
  run.state.robots = [robot];
  run.play({ walk: STILL, aim: 0, tilt: 0, fire: true });
  for (const _ of range(50)) {
    robot.y = CENTRE.y;
    run.tick();
  }
  return robot;
}

it('wins a robot over with four coats, but none gets past a shield', () => {
  expect(fireAt('rookie').isFriend).toBe(true);
  expect(fireAt('guard')).toMatchObject({ isFriend: false, coats: 0 });
});

it('can walk to every open cell of every arena', () => {
  for (const { marks, steps } of ARENAS) {
    const fromCentre = at(steps, cellAt(CENTRE))();
    expect(
      marks.filter((mark, cell) => heightOf(mark) === 0 && fromCentre[cell] === Infinity),
    ).toEqual([]);
  }
});

it('lets no one into a wall', () => {
  for (const aim of [0, 180, 500, 1000]) {
    const run = begin(16);
    run.play({ walk: 0, aim, tilt: 0, fire: false });
    for (const _ of range(300)) run.tick();
    for (const body of [run.state.player, ...run.state.robots])
      expect(heightAt(arenaOf(16), body)).toBe(0);
  }
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
