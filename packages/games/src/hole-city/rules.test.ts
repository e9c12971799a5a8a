import { describeConformance } from '@playloft/engine/conformance';
import { at, createRun, range, vec } from '@playloft/engine/rules';
import { scoreOf, stepSeconds } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { PLAYER, radiusOf } from './state';
import type { Kind } from './things';
import { TUNE } from './view/noises';

describeConformance(game, {
  bot,
  golden,
  setups: [{ level: 12 }, { level: 20, options: { mouth: 'zip', rivals: 'hard' } }],
});

function begin() {
  const run = createRun(rules, { seed: 1, level: 1, options: { mouth: 'gulp', rivals: 'easy' } });
  run.play({ heading: 0 });
  return { run, player: at(run.state.holes, PLAYER) };
}

function pointsFor(kind: Kind, mass: number): number {
  const { run, player } = begin();
  for (const lot of run.state.lots) lot.items = [[kind, 0, 0]];
  const { x, y } = at(run.state.lots, 0);
  Object.assign(player, { x, y, mass });
  run.tick();
  return player.score;
}

it('swallows only what fits, and doubles what is craved', () => {
  expect([pointsFor('car', 0), pointsFor('car', 100), pointsFor('bin', 0)]).toEqual([0, 14, 2]);
});

it('brings a swallowed hole back far off, and safe for a while', () => {
  const { run, player } = begin();
  const hunter = Object.assign(at(run.state.holes, 1), { x: player.x, y: player.y, mass: 500 });
  run.tick();
  expect(vec.distance(player, hunter)).toBeGreaterThan(3 * radiusOf(hunter));
  expect(player.safeUntil).toBeGreaterThan(player.goneUntil);
});

it('keeps a hole on the island', () => {
  const { run, player } = begin();
  for (const _ of range(900)) run.tick();
  expect(player.x).toBeLessThan(run.state.metres);
});

it('has a minute of music', () => {
  expect(scoreOf(TUNE).length * stepSeconds(TUNE)).toBeGreaterThan(60);
});
