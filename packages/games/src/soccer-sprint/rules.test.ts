import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { type Kind, layOut } from './attack';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { outcomeOf, rules } from './rules';

describeConformance(game, { bot, golden });

function livesAfter(kind: Kind, { leaps = false, booted = false, attack = 0 } = {}) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  Object.assign(run.state, {
    begun: true,
    booted,
    attack,
    things: [{ kind, lane: 0, fromLane: 0, z: 7, met: false }],
  });
  if (leaps) run.play({ step: 'up' });
  range(40).forEach(() => run.tick());
  return run.state.lives;
}

it('lets a slide be hurdled, but not a standing defender', () => {
  expect([
    livesAfter('slider'),
    livesAfter('slider', { leaps: true }),
    livesAfter('blocker', { leaps: true }),
  ]).toEqual([2, 3, 2]);
});

it('runs through a tackle with the golden boot, and never by sheer speed', () => {
  expect([livesAfter('blocker', { booted: true }), livesAfter('blocker', { attack: 200 })]).toEqual(
    [3, 2],
  );
});

it('leaves a way through every row', () => {
  for (const seed of range(200)) {
    const standing = layOut(seed % 12, createRng(seed)).filter(
      ({ kind }) => kind === 'blocker' || kind === 'marker',
    );
    expect(standing.every(({ z }) => standing.filter((other) => other.z === z).length < 3)).toBe(
      true,
    );
  }
});

it('judges a shot by the posts and the keeper', () => {
  expect([0.5, 2, 3.2, 3.9].map((target) => outcomeOf({ target, keeper: 0 }))).toEqual([
    'saved',
    'goal',
    'corner',
    'wide',
  ]);
});
