import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot, botWith } from './bot';
import golden from './golden.json';
import { game } from './index';
import { NO_HABITS, remember, skillOf, stanceFor } from './rivals';
import { keeperAt } from './keeper';
import { isTelegraphed, rules, STRIKE_TICK } from './rules';
import { winnerOf } from './shootout';
import { placementOf } from './shot';

describeConformance(game, { bot, golden, setups: [{ options: { cup: 'gold' } }] });

const setupOf = (seed, cup) => ({ seed, level: 1, options: { cup } });
const CORNER = { kind: 'shoot', xCm: 290, yCm: 120, bend: 0, power: 60 };

function goalsIn100(shot, habits = NO_HABITS) {
  return range(100).filter((seed) => {
    const run = createRun(rules, setupOf(seed, 'gold'));
    run.state.habits = habits;
    run.state.kick.keeper = keeperAt(stanceFor(habits));
    run.play(shot);
    while (!run.state.kick.result) run.tick();
    return run.state.kick.result === 'goal';
  }).length;
}

describe('a shoot-out', () => {
  const winner = (home, away) =>
    winnerOf({
      home: home.split('').map((kick) => kick === 'o'),
      away: away.split('').map((kick) => kick === 'o'),
    });

  it('ends as soon as one side cannot catch up', () => {
    expect([winner('ooo', 'xx'), winner('ooo', 'xxx'), winner('xxox', 'ooo')]).toEqual([
      undefined,
      'home',
      'away',
    ]);
  });

  it('goes to sudden death, where both sides get their kick', () => {
    expect([
      winner('ooooo', 'ooooo'),
      winner('oooooo', 'ooooo'),
      winner('oooooo', 'ooooox'),
    ]).toEqual([undefined, undefined, 'home']);
  });
});

describe('shooting', () => {
  it('tells the goal from its frame', () => {
    const spots = [
      { x: 3.4, y: 2.2 },
      { x: -3.66, y: 1 },
      { x: 0, y: 2.44 },
      { x: 0, y: 3 },
    ];
    expect(spots.map(placementOf)).toEqual(['on-target', 'post', 'post', 'wide']);
  });

  it('meets a keeper who learns a favourite side', () => {
    const habitOf = (x) => range(4).reduce((habits) => remember(habits, { x }), NO_HABITS);
    expect(goalsIn100(CORNER, habitOf(3))).toBeLessThan(goalsIn100(CORNER, habitOf(-3)) - 30);
  });

  it('gets a reachable shot past the keeper by bending it', () => {
    const reachable = { ...CORNER, xCm: 200 };
    expect(goalsIn100({ ...reachable, bend: -100 })).toBeGreaterThan(goalsIn100(reachable) + 15);
  });
});

describe('keeping goal', () => {
  it('refuses a move out of turn, and holds an early dive until the kick', () => {
    const run = createRun(rules, setupOf(1, 'bronze'));
    const dive = { kind: 'dive', xCm: 300, yCm: 100 };
    expect([run.play(dive), run.play(CORNER)]).toEqual([false, true]);
    while (run.state.kick.taker === 'home') run.tick();
    expect([run.play(CORNER), run.play(dive)]).toEqual([false, true]);
    range(STRIKE_TICK.away - 1).forEach(() => run.tick());
    expect(run.state.kick.keeper.gloves.x).toBe(0);
    expect(isTelegraphed(run.state)).toBe(true);
  });
});

it.each([
  ['silver', 3, 'bronze'],
  ['gold', 6, 'silver'],
])('has a %s team beat one a cup below', (_cup, team, below) => {
  const wins = range(40).filter((seed) => {
    const run = autoplay(
      rules,
      botWith(skillOf(team)),
      setupOf(seed, below),
      ({ state }) => state.round > 0,
    );
    return run.state.round > 0;
  });
  expect(wins.length).toBeGreaterThan(26);
});
