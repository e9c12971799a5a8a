import { describeWorld } from '@playloft/engine/conformance';
import { clone, createRng, createRun, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { bot } from './bot';
import { DEPTHS } from './depths';
import { flowOf, starsDue } from './economy';
import golden from './golden.json';
import { game } from './index';
import { CART, type Cue, FIRST_SHAFT, LIFT, type Mine, newStation } from './mine';
import released from './released.json';
import { rules } from './rules';
import { shortSum } from './view/figures';

describeWorld(game, { bot, golden, released });

const MINUTE = 60 * TICKS_PER_SECOND;
const setup = { seed: 1, level: 1, options: {} };

function mineWith(changes: Partial<Mine> = {}) {
  const start = () => ({ ...rules.start(createRng(1), setup), ...changes });
  const run = createRun({ ...rules, start }, setup);
  const wait = (ticks: number) => {
    for (let left = ticks; left > 0; left -= 1) run.tick();
  };
  return { run, mine: run.state, wait };
}

const managed = (...levels: number[]) => levels.map((level) => ({ ...newStation(true), level }));

test('ore becomes cash only by way of the shaft, the lift and the cart', () => {
  const { run, mine, wait } = mineWith();
  expect(run.play({ do: 'urge', station: LIFT })).toBe(false);
  for (const station of [FIRST_SHAFT, LIFT, CART]) {
    expect(mine.cash).toBe(0);
    expect(run.play({ do: 'urge', station })).toBe(true);
    wait(MINUTE);
  }
  expect(mine.cash).toBe(8);
});

test.each([
  ['shafts', managed(30, 30, 5, 3)],
  [LIFT, managed(30, 2, 9, 9, 9)],
  [CART, managed(2, 30, 9, 9)],
])('when %s is slowest, the mine earns the rate that it shows', (slowest, stations) => {
  const { mine, wait } = mineWith({ stations });
  expect(flowOf(mine).slowest).toBe(slowest);
  wait(20 * MINUTE);
  expect(mine.cash / (20 * 60) / flowOf(mine).perSecond).toBeCloseTo(1, 1);
});

test('time away pays for managers only, and for two hours at first', () => {
  const { run, mine } = mineWith({ stations: managed(1, 1, 1) });
  run.play({ do: 'return', seconds: 86_400 });
  expect(mine.cash).toBe(2 * 7200);
  mine.stations[LIFT]!.isManaged = false;
  run.play({ do: 'return', seconds: 600 });
  expect(mine.cash).toBe(2 * 7200);
});

test('a new mine keeps the finds, and the same earnings bring no stars twice', () => {
  const { run, mine } = mineWith({ cash: 1e4, earned: 2e7 });
  run.play({ do: 'upgrade', station: FIRST_SHAFT, levels: 12 });
  expect(run.play({ do: 'move-on' })).toBe(true);
  expect(mine).toMatchObject({ cash: 0, stars: 10, finds: [0] });
  expect(mine.stations.map(({ level }) => level)).toEqual([1, 1, 1]);
  expect(starsDue(mine)).toBe(0);
  expect(run.play({ do: 'move-on' })).toBe(false);
  run.play({ do: 'improve', bonus: 'crew' });
  expect(mine.stations.every(({ isManaged }) => isManaged)).toBe(true);
});

test('the bot’s evening: a quick start, a find every so often, and the core after about two hours', () => {
  const heard: (Cue & { minute: number })[] = [];
  const run = createRun(rules, setup, {
    onCue: (cue) =>
      /hired|found|moved/.test(cue.kind) && heard.push({ ...cue, minute: run.ticks / MINUTE }),
  });
  const rng = createRng(1);
  while (run.state.finds.length < DEPTHS.length && run.ticks < 240 * MINUTE) {
    const move = bot(run.state, rng);
    if (move) run.play(move);
    run.tick();
  }
  const minutesOf = (wanted: string) =>
    heard.filter(({ kind }) => kind === wanted).map(({ minute }) => minute);
  const finds = minutesOf('found');
  expect(minutesOf('hired')[2]).toBeLessThan(1);
  expect(finds[0]).toBeLessThan(2);
  expect(minutesOf('moved')[0]).toBeGreaterThan(12);
  expect(minutesOf('moved')[0]).toBeLessThan(25);
  expect(finds).toHaveLength(DEPTHS.length);
  expect(finds.at(-1)).toBeGreaterThan(110);
  expect(Math.max(...finds.map((minute, index) => minute - (finds[index - 1] ?? 0)))).toBeLessThan(
    25,
  );
  expect(game.format.state.parse(clone(run.state))).toEqual(run.state);
});

test.each([
  [999.9, '999'],
  [1000, '1.00K'],
  [999_999, '1.00M'],
  [12_345_678, '12.3M'],
  [4.5e17, '450aa'],
  [1e60, '1.00e60'],
])('%d is written %s', (sum, words) => {
  expect(shortSum(sum)).toBe(words);
});
