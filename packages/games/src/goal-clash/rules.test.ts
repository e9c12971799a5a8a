import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, maxBy, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot, botWith } from './bot';
import golden from './golden.json';
import { game } from './index';
import { diveFor, keeperAt, moveKeeper } from './keeper';
import { FEINT_TICKS, STRIKE_TICK, tellOf } from './kick';
import { NO_HABITS, remember, skillOf } from './rivals';
import { rules } from './rules';
import { winnerOf } from './shootout';
import { placementOf } from './shot';
import { FULL_FLAIR } from './state';

describeConformance(game, { bot, golden, setups: [{ options: { cup: 'gold' } }] });

const setupOf = (seed, cup) => ({ seed, level: 1, options: { cup } });
const CORNER = { kind: 'shoot', xCm: 290, yCm: 120, bend: 0, power: 60 };

function tieWith({ seed = 1, cup = 'bronze', team = 0, ...state } = {}) {
  const run = createRun(rules, setupOf(seed, cup));
  run.play({ kind: 'choose', team });
  Object.assign(run.state, state);
  run.play({ kind: 'kick-off' });
  return run;
}

function shoot(run, shot) {
  run.play(shot);
  while (!run.state.kick.result) run.tick();
  return run.state.kick;
}

function goalsIn100(shot, habits = NO_HABITS) {
  return range(100).filter(
    (seed) => shoot(tieWith({ seed, cup: 'gold', round: 2, habits }), shot).result === 'goal',
  ).length;
}

function inGoal() {
  const run = tieWith();
  run.play(CORNER);
  while (run.state.kick.taker === 'home') run.tick();
  return run;
}

describe('the cup', () => {
  it('takes a team, then a kick-off, and only then a shot', () => {
    const run = createRun(rules, setupOf(1, 'bronze'));
    const [choose, kickOff] = [{ kind: 'choose', team: 3 }, { kind: 'kick-off' }];
    const tried = [CORNER, kickOff, choose, choose, CORNER, kickOff, kickOff, CORNER];
    expect(tried.map((move) => run.play(move))).toEqual([
      false,
      false,
      true,
      false,
      false,
      true,
      false,
      true,
    ]);
  });

  it('draws every club once, and sends the winner of each other tie through', () => {
    const [quarters, semis] = tieWith({ team: 5 }).state.bracket;
    expect(new Set(quarters.map(({ team }) => team)).size).toBe(8);
    const winners = [2, 4, 6].map(
      (first) => maxBy(quarters.slice(first, first + 2), ({ goals }) => goals).team,
    );
    expect(semis.map(({ team }) => team)).toEqual([5, ...winners]);
  });
});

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

describe('the conditions', () => {
  const shotIn = (conditions, aim = CORNER) => shoot(tieWith(conditions), aim).shot;

  it('carry a shot on the wind', () => {
    const { wind, shot } = shoot(tieWith({ round: 1 }), { ...CORNER, xCm: 0, power: 0 });
    expect(Math.abs(wind)).toBeGreaterThan(0.2);
    expect(shot.x).toBeCloseTo(wind, 0.9);
  });

  it('speed a low shot in the rain, a strong team’s shot, and a fireball', () => {
    const low = { ...CORNER, yCm: 30 };
    for (const conditions of [{ round: 2 }, { team: 4 }, { flair: FULL_FLAIR }])
      expect(shotIn(conditions, low).ticks).toBeLessThan(shotIn({}, low).ticks);
  });

  it('light a flame for a target, and spend them all on a fireball', () => {
    const flairs = [0, FULL_FLAIR].map((flair) => {
      const run = tieWith({ flair });
      run.state.kick.target = { x: 3.2, y: 2 };
      shoot(run, { ...CORNER, xCm: 320, yCm: 200 });
      return run.state.flair;
    });
    expect(flairs).toEqual([1, 1]);
  });
});

describe('keeping goal', () => {
  const dive = { kind: 'dive', xCm: 300, yCm: 100 };

  it('refuses a move out of turn, and holds an early dive until the kick', () => {
    const run = inGoal();
    expect([tieWith().play(dive), run.play(CORNER), run.play(dive)]).toEqual([false, false, true]);
    range(STRIKE_TICK.away - 1).forEach(() => run.tick());
    expect(run.state.kick.keeper.gloves.x).toBe(0);
  });

  it('is shown the wrong side by a feint, and the right one before the kick', () => {
    const { state } = inGoal();
    Object.assign(state.kick, { feint: true, shot: { ...state.kick.shot, x: 2.5 } });
    const sides = [FEINT_TICKS.from, FEINT_TICKS.to].map((early) => {
      state.kick.ticks = STRIKE_TICK.away - early;
      return Math.sign(tellOf(state).x);
    });
    expect(sides).toEqual([-1, 1]);
  });

  it('cannot turn back from full stretch', () => {
    const keeper = keeperAt(0, 1);
    diveFor(keeper, { x: 3, y: 1 });
    range(12).forEach(() => moveKeeper(keeper));
    diveFor(keeper, { x: -3, y: 1 });
    expect(keeper.dive.x).toBeGreaterThan(2);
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
