import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { ANIMAL_IDS, type AnimalId, knownOn } from './animals';
import { bot } from './bot';
import { DAYS, type RaiderId } from './days';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 6 },
  setups: [{ level: 20, options: { farmer: 'tom' } }],
});

/** One animal, called to the back of a lane and walked to the first, against one raider there. */
function duel(animal: AnimalId, raider: RaiderId, to: number) {
  const run = createRun(rules, { seed: 1, level: 20, options: { farmer: 'granny' } });
  Object.assign(run.state, { team: [animal], waves: [[{ kind: raider, lane: 0 }]], nextWave: 0 });
  run.play({ do: 'begin' });
  run.play({ call: animal, to: 4 });
  run.play({ from: 4, to });
  for (const _ of range(3000)) run.tick();
  return run.state.rakes[0];
}

it('lets an animal guard the lane that it walked to, and no other', () => {
  expect([duel('duck', 'rat', 0), duel('duck', 'rat', 1)]).toEqual([true, false]);
});

it('stops a crow with an owl, but not with a duck', () => {
  expect([duel('owl', 'crow', 0), duel('duck', 'crow', 0)]).toEqual([true, false]);
});

it('brings a new animal on every day', () => {
  expect(knownOn(DAYS.length)).toEqual(ANIMAL_IDS);
  expect(knownOn(DAYS.length - 1)).toHaveLength(ANIMAL_IDS.length - 1);
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
