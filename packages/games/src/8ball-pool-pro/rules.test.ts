import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range, sum, vec } from '@playloft/engine/rules';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { roll, strike } from '../kits/billiards/physics';
import { type Ball, HALF_LENGTH, HALF_WIDTH } from '../kits/billiards/table';
import { bot, botWith } from './bot';
import golden from './golden.json';
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { judge, type Notes } from './referee';
import { RIVALS } from './rivals';
import { rules } from './rules';
import { ballAt, rack, RADIUS } from './table';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { opponent: 'pro' } }, { options: { opponent: 'friend' } }],
});

describeMatch(game, match, { opponent, hidden: 'nothing' });

const settle = (balls: Ball[]) => {
  while (roll(balls, () => {}));
  return balls;
};
const velocity = ({ vx, vy }: Ball) => ({ x: vx, y: vy });

describe('physics', () => {
  it('sends a stunned cue ball off at a right angle', () => {
    const balls = [{ ...ballAt(0, { x: -8, y: 0 }), vx: 300 }, ballAt(1, { x: 0, y: RADIUS })];
    roll(balls, () => {});
    const [cue, object] = balls.map((ball) => vec.normalize(velocity(ball)));
    // Balls that give back 96% of their closing speed part two degrees short of square.
    expect((Math.acos(vec.dot(cue, object)) * 180) / Math.PI).toBeCloseTo(89, -0.5);
  });

  it('follows with top spin and draws back with bottom', () => {
    const [drawn, followed] = [-10, 10].map((top) => {
      const balls = [ballAt(0, { x: -20, y: 0 }), ballAt(1, { x: 0, y: 0 })];
      strike(balls[0], { angle: 0, power: 35, side: 0, top });
      range(40).forEach(() => roll(balls, () => {}));
      return balls[0].x;
    });
    expect(drawn).toBeLessThan(-15);
    expect(followed).toBeGreaterThan(5);
  });

  it('comes off a cushion to the side that was struck', () => {
    const ball = ballAt(0, { x: 60, y: 0 });
    strike(ball, { angle: 0, power: 35, side: 10, top: 0 });
    expect(settle([ball])[0].y).toBeGreaterThan(10);
  });

  it('never gains energy, overlaps two balls or lets one off the table', () => {
    const spin = fc.integer({ min: -10, max: 10 });
    const stroke = fc.record({
      angle: fc.nat(35_999),
      power: fc.integer({ min: 60, max: 100 }),
      side: spin,
      top: spin,
    });
    const energyOf = (balls: Ball[]) =>
      sum(
        balls.map(
          (b) => (b.vx ** 2 + b.vy ** 2) / 2 + (b.rollX ** 2 + b.rollY ** 2 + b.side ** 2) / 5,
        ),
      );
    const sound = fc.property(fc.nat(), stroke, (seed, second) => {
      const balls = rack(createRng(seed));
      for (const shot of [{ angle: 0, power: 100, side: 0, top: 0 }, second]) {
        if (balls[0].pocket === null) strike(balls[0], shot);
        for (let before = energyOf(balls); roll(balls, () => {}); before = energyOf(balls)) {
          if (energyOf(balls) > before + 1e-6) return false;
        }
      }
      const inPlay = balls.filter(({ pocket }) => pocket === null);
      const apart = (a: Ball) =>
        inPlay.every((b) => a === b || vec.distance(a, b) > 2 * RADIUS - 1e-6);
      return inPlay.every(
        (ball) =>
          apart(ball) && Math.abs(ball.x) < HALF_LENGTH + 2 && Math.abs(ball.y) < HALF_WIDTH + 3,
      );
    });
    fc.assert(sound, { seed: 1, numRuns: 100 });
  });
});

describe('the referee', () => {
  const shot = (seen: Partial<Notes>): Notes => ({
    targets: [1, 2],
    firstHit: 1,
    cushionAfterHit: true,
    potted: [],
    ...seen,
  });

  it.each([
    [{ potted: [1, 0] }, 'scratch'],
    [{ firstHit: null }, 'no-hit'],
    [{ firstHit: 9, potted: [1] }, 'wrong-ball'],
    [{ cushionAfterHit: false }, 'no-cushion'],
  ])('calls %j a foul', (seen, foul) => {
    expect(judge(shot(seen), 'solids', false)).toMatchObject({ foul, shootsAgain: false });
  });

  it('gives the group to the first ball potted, but not on the break', () => {
    const open = shot({ targets: [1, 9], potted: [9, 1] });
    expect(judge(open, null, true)).toMatchObject({ group: null, shootsAgain: true });
    expect(judge(open, null, false)).toMatchObject({ group: 'stripes', shootsAgain: true });
  });

  it('wins with the 8 only when it is last and clean', () => {
    const onEight = { targets: [8], firstHit: 8 };
    expect(judge(shot({ ...onEight, potted: [8] }), 'solids', false).ending).toBe('won');
    expect(judge(shot({ ...onEight, potted: [8, 0] }), 'solids', false).ending).toBe('lost');
    expect(judge(shot({ potted: [1, 8] }), 'solids', false).ending).toBe('lost');
    expect(judge(shot({ potted: [8] }), null, true).ending).toBeNull();
  });

  it('gives ball in hand after a foul, anywhere that is free', () => {
    const run = createRun(rules, { seed: 1, level: 1, options: { opponent: 'friend' } });
    const tap = { angle: 9000, power: 1, side: 0, top: 0 };
    expect(run.play({ ...tap, seat: 0, from: { x: 0, y: 0 } })).toBe(false);
    run.play({ ...tap, seat: 0 });
    while (run.tick());
    expect(run.play({ ...tap, seat: 0 })).toBe(false);
    expect(run.play({ ...tap, seat: 1, from: { x: 56, y: 0 } })).toBe(false);
    expect(run.play({ ...tap, seat: 1, from: { x: 0, y: 0 } })).toBe(true);
  });
});

it.each([
  ['regular', 'rookie'],
  ['pro', 'regular'],
] as const)('has a %s who beats a %s in most matches', (opponent, weaker) => {
  const results = range(10).map((seed) =>
    autoplay(rules, botWith(RIVALS[weaker]), { seed, level: 1, options: { opponent } }),
  );
  expect(results.filter((run) => run.status().phase === 'lost').length).toBeGreaterThan(6);
});
