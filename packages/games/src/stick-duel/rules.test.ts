import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { knownBy } from '../kits/arcade/arrivals';
import { longestLull } from '../kits/arcade/testing';
import { type Input, noInput } from '../kits/cups/input';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { FULL_HEALTH } from './ring';
import { rules } from './rules';
import { rivalStyleAt } from './styles';
import { ARTS, DUELS, twistsAt } from './twists';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 24 },
  setups: [
    { level: 30, options: { style: 'hammer' } },
    { level: DUELS },
    { level: 4, options: { style: 'fans' } },
  ],
});

/** Seat 0 strikes with one input, and seat 1 answers with another, so many ticks later. */
function exchange(blow: Partial<Input>, guard: Partial<Input>, guardAt = -40, gap = 45) {
  const run = createRun(rules, {
    seed: 1,
    level: 1,
    options: { company: 'friend', style: 'staff' },
  });
  run.state.fighters[1].x = run.state.fighters[0].x + gap;
  for (const tick of range(90).map((count) => count - 40)) {
    if (tick === guardAt) run.play({ seat: 1, ...noInput(), other: true, ...guard });
    if (tick === 0) run.play({ seat: 0, ...noInput(), main: true, ...blow });
    run.tick();
  }
  return {
    damage: FULL_HEALTH - run.state.fighters[1].health,
    attacker: run.state.fighters[0].act,
  };
}

it('gets a sweep under a high guard, a heavy blow over a low one, and a throw through both', () => {
  const lands = (blow: Partial<Input>) =>
    [{}, { leanY: 3 }].map((guard) => exchange(blow, guard).damage > 5);
  expect([{}, { leanY: 3 }, { leanX: 3 }, { other: true }].map(lands)).toEqual([
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ]);
});

it('parries with a guard raised at the last moment', () => {
  expect(exchange({ leanX: 3 }, {}, 22)).toEqual({ damage: 0, attacker: 'reeling' });
});

it('misses from beyond its reach', () => {
  expect([85, 92].map((gap) => exchange({}, {}, 99, gap).damage > 0)).toEqual([true, false]);
});

it('burns whoever stands on the embers, but never to the last drop', () => {
  const run = createRun(rules, {
    seed: 1,
    level: 52,
    options: { company: 'friend', style: 'staff' },
  });
  Object.assign(run.state.fighters[0], { x: -150, health: 9 });
  run.play({ seat: 0, ...noInput() });
  range(200).forEach(() => run.tick());
  expect(run.state.fighters.map(({ health }) => health)).toEqual([1, FULL_HEALTH]);
});

it('drops a stone where she stood, which misses if she has walked on', () => {
  const healthAfter = (leanX: number) => {
    const run = createRun(rules, {
      seed: 1,
      level: 61,
      options: { company: 'friend', style: 'staff' },
    });
    run.play({ seat: 0, ...noInput() });
    range(150).forEach(() => run.tick());
    run.play({ seat: 0, ...noInput(), leanX });
    range(60).forEach(() => run.tick());
    return run.state.fighters[0].health;
  };
  expect([healthAfter(0), healthAfter(3)]).toEqual([90, FULL_HEALTH]);
});

it('brings a new style, art or twist at least every five duels', () => {
  const elementsAt = (level: number) => [
    rivalStyleAt(level),
    ...knownBy(ARTS, level),
    ...twistsAt(level),
  ];
  expect(longestLull(DUELS, elementsAt)).toBe(5);
});
