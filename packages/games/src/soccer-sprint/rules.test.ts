import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { isOverTheBar, outcomeOf, placeShot, SHOT, WIND_UP_TICKS } from './chance';
import golden from './golden.json';
import { game } from './index';
import { layOut, venueOf } from './journey';
import { rules } from './rules';
import { FULL_FLAIR, SPELLS } from './state';
import { covers, isPrize, type Kind, LANE_WIDTH, wayPast } from './things';

describeConformance(game, { bot, golden });

/** Runs into things, which lie a metre apart. */
function runInto(kinds: Kind[], { step = '', lane = 0, ...state } = {}) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  const things = kinds.map((kind, index) => ({
    kind,
    lane,
    fromLane: lane,
    z: 8 + index,
    met: false,
  }));
  Object.assign(run.state, { begun: true, things, ...state });
  if (step) run.play({ step });
  range(30).forEach(() => run.tick());
  return run;
}

const livesAfter = (kinds: Kind[], conditions = {}) => runInto(kinds, conditions).state.lives;

it.each([
  ['slider', [2, 3, 2]],
  ['net', [2, 2, 3]],
  ['giant', [2, 2, 3]],
  ['blocker', [2, 2, 2]],
])('meets a %s running, hurdling and sliding', (kind, lives) => {
  expect(['', 'up', 'down'].map((step) => livesAfter([kind], { step }))).toEqual(lives);
});

it('is never too fast to be tackled, and is hit by a snowball in either of its lanes', () => {
  expect(livesAfter(['blocker'], { attack: 200 })).toBe(2);
  expect([0.5, -0.5].map((lane) => livesAfter(['snowball'], { lane }))).toEqual([2, 2]);
});

it('loses the steering on ice, but no life', () => {
  const run = runInto(['ice']);
  expect([run.state.lives, run.play({ step: 'left' })]).toEqual([3, false]);
  range(SPELLS.skid).forEach(() => run.tick());
  expect(run.play({ step: 'left' })).toBe(true);
});

it('runs through one tackle with a boot and all with a rocket, and mends with a heart', () => {
  expect(livesAfter(['boot', 'blocker'])).toBe(3);
  expect(livesAfter(['boot', 'blocker', 'blocker'])).toBe(2);
  expect(livesAfter(['rocket', 'blocker', 'blocker'])).toBe(3);
  expect(livesAfter(['heart'], { lives: 1 })).toBe(2);
});

it('draws in stars from another lane only with a magnet', () => {
  const { spells } = runInto(['magnet']).state;
  expect(
    [{}, { spells }].map((held) => runInto(['star'], { lane: 1, ...held }).state.flair),
  ).toEqual([0, 1]);
});

it('leaves a way through every row, and keeps each venue’s hazards there', () => {
  const homes = { cone: 'street', crab: 'beach', net: 'beach', log: 'woods', ice: 'snow' };
  for (const attack of range(100)) {
    const things = layOut(attack % 20, createRng(attack));
    const walls = things.filter((thing) => !isPrize(thing.kind) && !wayPast(thing));
    const isShut = (z: number) =>
      [-1, 0, 1].every((lane) =>
        walls.some((wall) => wall.z === z && covers(wall, lane * LANE_WIDTH)),
      );
    expect(walls.some(({ z }) => isShut(z))).toBe(false);
    expect(things.filter(({ kind }) => kind in homes && homes[kind] !== venueOf(attack))).toEqual(
      [],
    );
  }
});

it('judges a shot by the posts and the keeper', () => {
  const outcomes = [0.5, 2, 3.2, 3.9].map((target) => outcomeOf({ target, keeper: 0 }));
  expect(outcomes).toEqual(['saved', 'goal', 'corner', 'wide']);
});

it('spends full flair on a fireball, which beats the keeper and pays double', () => {
  const run = runInto([], { flair: FULL_FLAIR });
  run.state.chance = WIND_UP_TICKS;
  run.play({ step: 'up' });
  range(SHOT.arrivalTick).forEach(() => run.tick());
  expect(run.state).toMatchObject({ flair: 0, score: 200 });
  expect(outcomeOf({ target: 0, keeper: 0 }, true)).toBe('goal');
});

it('judges a swiped shot by its place, its pace and its bend', () => {
  // The keeper stands in the middle at the start of the first chance.
  const outcomeFor = (kick) => {
    const shot = placeShot(
      { aim: 280, height: 60, power: 100, bend: 0, ...kick },
      { attack: 0, chance: 0 },
      0,
      createRng(1),
    );
    return isOverTheBar(shot) ? 'over' : outcomeOf(shot);
  };
  expect([{}, { power: 0 }, { power: 0, bend: -100 }, { height: 300 }].map(outcomeFor)).toEqual([
    'corner',
    'saved',
    'corner',
    'over',
  ]);
});
