import { expect, it } from 'vitest';
import { type Bot, moves, range, type Rules } from '../rules';
import { attemptsAt } from './curve';

type Fields = ReturnType<typeof JSON.parse>;
type Toy = Rules<Fields, Fields>;

const SETUP = { level: 1, options: {} };
const winsAt = (rules: Toy, bot: Bot<Fields>) =>
  attemptsAt(rules, { bot, human: { bot } }, SETUP, range(40)).wins;
const ending = (phase: string) => ({ phase, score: Number(phase === 'won') }) as never;

/** A light comes on, by surprise or at a known time, and must be tapped within `allowed` ticks. */
function tapping(allowed: number, isSurprise: boolean): Toy {
  return {
    version: 1,
    move: moves.fields({ tap: moves.literal(true) }),
    start: () => ({ ticks: 0, lit: -1, phase: 'running' }),
    play(state) {
      if (state.lit >= 0) state.phase = 'won';
      return state.lit >= 0;
    },
    tick(state, { rng }) {
      state.ticks += 1;
      if (state.lit >= 0) state.lit += 1;
      else if (isSurprise ? rng.chance(0.004) : state.ticks === 100) state.lit = 0;
      if (state.lit > allowed) state.phase = 'lost';
    },
    status: ({ phase }) => ending(phase),
  };
}
const tapper: Bot<Fields> = ({ lit }) => (lit >= 4 ? { tap: true } : undefined);

it('needs a quarter of a second for a surprise, but not for what she can see coming', () => {
  expect(winsAt(tapping(10, true), tapper)).toBeLessThan(10);
  expect(winsAt(tapping(40, true), tapper)).toBe(40);
  expect(winsAt(tapping(10, false), tapper)).toBeGreaterThan(32);
});

it('hits a wide target, and seldom a narrow one', () => {
  const target = (width: number): Toy => ({
    version: 1,
    move: moves.fields({ x: moves.int(0, 1000) }),
    start: () => ({ phase: 'waiting' }),
    play: (state, { x }) => !!(state.phase = Math.abs(x - 500) <= width / 2 ? 'won' : 'lost'),
    status: ({ phase }) => ending(phase),
  });
  expect(winsAt(target(80), () => ({ x: 500 }))).toBe(40);
  expect(winsAt(target(4), () => ({ x: 500 }))).toBeLessThan(16);
});

it('sees a prize two moves away, and often not one that is twenty away', () => {
  const lock = (length: number): Toy => ({
    version: 1,
    move: moves.fields({ right: moves.flag() }),
    start: () => ({ turns: 0, slips: 0 }),
    play(state, { right }) {
      state.turns += 1;
      state.slips += Number(!right);
      return true;
    },
    status: ({ turns, slips }) => ending(turns < length ? 'waiting' : slips ? 'lost' : 'won'),
  });
  expect(winsAt(lock(2), () => ({ right: true }))).toBeGreaterThan(37);
  expect(winsAt(lock(20), () => ({ right: true }))).toBeLessThan(20);
});
