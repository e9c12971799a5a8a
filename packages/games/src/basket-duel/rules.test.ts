import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, range, resolveSetup, sum, type Vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { noInput } from '../kits/cups/input';
import { bot } from './bot';
import { LEFT_WALL, moveBall, RIGHT_WALL } from './court';
import { takeBall } from './duel';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 11 },
  setups: [{ level: 20, options: { athlete: 'bea' } }],
});

function duel(x: number, defenderX: number, seed = 1) {
  const run = createRun(rules, { seed, level: 1, options: { company: 'friend', athlete: 'jo' } });
  [run.state.players[0].x, run.state.players[1].x] = [x, defenderX];
  const hold = (seat: number, main: boolean, ticks: number) => {
    run.play({ seat, ...noInput(), main });
    range(ticks).forEach(() => run.tick());
  };
  return { state: run.state, hold };
}

it('sinks more shots let go at the top of the jump', () => {
  const pointsFrom = (heldTicks: number) =>
    sum(
      range(40).map((seed) => {
        const { state, hold } = duel(3, 8, seed);
        hold(0, true, heldTicks);
        hold(0, false, 110);
        return state.players[0].points;
      }),
    );
  expect(pointsFrom(25)).toBeGreaterThan(1.3 * pointsFrom(1));
});

it('lets a leap block a dunk', () => {
  const points = [false, true].map((leaps) => {
    const { state, hold } = duel(6.5, 7.6);
    hold(1, leaps, 0);
    hold(0, true, 40);
    return state.players[0].points;
  });
  expect(points).toEqual([1, 0]);
});

it('allows no shot until a won ball is taken back', () => {
  const { state, hold } = duel(3, 7);
  takeBall(state, 1);
  hold(1, true, 40);
  expect([state.holder, state.players[1].points]).toEqual([1, 0]);
});

it('never leaves a ball resting on the rim', () => {
  for (const step of range(60)) {
    const ball = { x: 7.6 + step / 50, y: 3.7, velocity: { x: 0, y: 0 } };
    range(400).forEach(() => moveBall(ball, () => {}));
    expect(ball.y).toBeLessThan(2);
  }
});

it('keeps the ball and both players on the court through a final', () => {
  const strays: number[] = [];
  autoplay(
    game.rules,
    bot,
    { ...resolveSetup(game.meta, { level: 20 }), seed: 1 } as never,
    ({ state, ticks }) => {
      const isOff = ({ x, y }: Vec): boolean => y < 0 || x < LEFT_WALL - 1 || x > RIGHT_WALL + 1;
      if ([state.ball, ...state.players].some(isOff)) strays.push(ticks);
      return ticks > 4000;
    },
  );
  expect(strays).toEqual([]);
});
