import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range, resolveSetup } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { FIRE_STREAK } from './attempt';
import { makeOf } from './balls';
import { bot } from './bot';
import { BANK_POWER, FLIGHT_TICKS } from './court';
import golden from './golden.json';
import { game } from './index';
import { dealRounds, ROUNDS } from './rounds';
import { rules, SHOT_CLOCK_TICKS } from './rules';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { tour: 'classic', ball: 'beach' } }],
});

const LIVES = makeOf().lives;

it('deals a mystery tour in which no round comes twice, and each ticket has its own', () => {
  const [one, other] = [1, 2].map((seed) =>
    dealRounds(createRng(seed)).map(({ twists }) => twists.toSorted().join()),
  );
  expect(new Set(one).size).toBe(48);
  expect(one).not.toEqual(other);
});

it('gives the mystery tour to a player who chooses nothing', () => {
  expect(createRun(rules, { ...resolveSetup(game.meta), seed: 1 }).state.deal).toHaveLength(48);
});

const PERFECT = { aimCm: 0, power: 0 };
const newRun = () => createRun(rules, { seed: 1, level: 1, options: {} });

function shoot(move, conditions = {}, run = newRun()) {
  const attempt = Object.assign(run.state.attempt, conditions);
  run.play(move);
  while (run.state.attempt === attempt && run.tick());
  return { scored: attempt.outcome.scored, touched: attempt.touched };
}

describe('a throw', () => {
  it('swishes when true, and forgives any strength in the green', () => {
    expect(shoot(PERFECT)).toEqual({ scored: true, touched: [] });
    for (const power of [-40, -20, 20, 40]) expect(shoot({ aimCm: 0, power }).scored).toBe(true);
  });

  it('can go in off the rim or the board, or miss either way', () => {
    const rolled = range(30).map((step) => shoot({ aimCm: 0, power: 40 + 2 * step }));
    expect(rolled.some(({ scored, touched }) => scored && touched.includes('board'))).toBe(true);
    expect(shoot({ aimCm: 23, power: 0 })).toMatchObject({
      scored: true,
      touched: expect.arrayContaining(['rim']),
    });
    expect(shoot({ aimCm: 60, power: 0 }).scored).toBe(false);
    for (const power of [-100, 100]) expect(shoot({ aimCm: 0, power }).scored).toBe(false);
  });

  it('is carried by the wind, unless aimed into it', () => {
    expect(shoot(PERFECT, { wind: 2 }).scored).toBe(false);
    expect(shoot({ aimCm: -114, power: 0 }, { wind: 2 }).scored).toBe(true);
  });

  it('is refused while the ball is in the air', () => {
    const run = newRun();
    expect([run.play(PERFECT), run.play(PERFECT)]).toEqual([true, false]);
  });
});

describe('the courts', () => {
  const roundOn = (name) => ROUNDS.find(({ court }) => court === name);

  it('pay triple for a bank shot in the alley, at any strength that the gauge marks', () => {
    for (let power = BANK_POWER.least; power <= BANK_POWER.most; power += 1) {
      const run = newRun();
      shoot({ aimCm: 0, power }, { round: roundOn('alley') }, run);
      expect([power, run.state.score]).toEqual([power, 60]);
    }
  });

  it.each(['rooftop', 'arena'])(
    'block a mistimed throw on the %s, unless it is on fire',
    (court) => {
      const baskets = (blazing) =>
        range(13).filter(
          (step) => shoot(PERFECT, { round: roundOn(court), ticks: 10 * step, blazing }).scored,
        ).length;
      expect(baskets(false)).toBeGreaterThan(5);
      expect(baskets(false)).toBeLessThan(12);
      expect(baskets(true)).toBe(13);
    },
  );

  it('keep the ball up for longer on the Moon', () => {
    const run = newRun();
    const { attempt } = run.state;
    expect(shoot(PERFECT, { round: { ...roundOn('moon'), bob: 0 } }, run).scored).toBe(true);
    expect(attempt.outcome.at).toBeGreaterThan(1.5 * FLIGHT_TICKS);
  });
});

describe('the tally', () => {
  it('multiplies by the streak, which a miss ends', () => {
    const run = newRun();
    for (const aimCm of [0, 0, 300, 0]) shoot({ aimCm, power: 0 }, {}, run);
    expect(run.state).toMatchObject({ score: 40 + 80 + 40, lives: LIVES - 1, longestStreak: 2 });
  });

  it('lights the ball after a streak, and ends a court with a money ball: each pays double', () => {
    const run = newRun();
    range(FIRE_STREAK).forEach(() => shoot(PERFECT, { wind: 0, hoopX: 0 }, run));
    expect(run.state.attempt).toMatchObject({ blazing: true, kind: 'money' });
    const before = run.state.score;
    shoot(PERFECT, { wind: 0, hoopX: 0 }, run);
    expect(run.state.score - before).toBe(25 * 5 * 2 * 2 * 2);
    expect(run.state.attempt.round.court).toBe('alley');
  });

  it('gives a life back for a gold ball', () => {
    const run = newRun();
    run.state.lives = 2;
    shoot(PERFECT, { kind: 'gold' }, run);
    expect(run.state.lives).toBe(3);
  });

  it('runs a shot clock only while the hoop moves', () => {
    const run = newRun();
    expect(run.tick()).toBe(false);
    run.state.attempt.round = ROUNDS.find(({ slide }) => slide);
    range(SHOT_CLOCK_TICKS).forEach(() => run.tick());
    expect(run.state.lives).toBe(LIVES - 1);
  });
});
