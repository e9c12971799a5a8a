import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkSetup, createRun, MAX_RUN_TICKS, type Meta, moves, type Rules, verify } from '.';
import { createTimeline } from '../player/timeline';
import { createScene } from '../stage/scene';
import { DESKTOP, dryDevice } from '../testing/dry-stage';

/** A cart to push: it rolls for as many ticks as it is pushed, and wins at 1,000. */
const cart: Rules<{ distance: number; rolling: number }, { push: number; gamble: boolean }> = {
  version: 1,
  move: moves.fields({ push: moves.int(0, 2000), gamble: moves.flag() }),
  start: () => ({ distance: 0, rolling: 0 }),
  play(state, { push, gamble }, { rng }) {
    if (push === 0) return false;
    state.rolling = gamble ? rng.int(1, push) : push;
    return true;
  },
  tick(state) {
    state.distance += 1;
    state.rolling -= 1;
  },
  status: ({ distance, rolling }) => ({
    phase: distance >= 1000 ? 'won' : rolling > 0 ? 'running' : 'waiting',
    score: distance,
  }),
  undoable: () => true,
};
const meta = {
  name: 'Cart',
  levels: ['Yard'],
  options: { size: { default: 's', choices: [{ value: 's' }] } },
} as unknown as Meta;
const setup = { seed: 1, level: 1, options: {} };
const push = (ticks: number) => ({ push: ticks, gamble: false });

describe('verify', () => {
  it('scores a finished run', () => {
    const log: [number, unknown][] = [
      [0, push(400)],
      [400, push(600)],
    ];
    expect(verify(cart, setup, { ticks: 1000, log })).toEqual({
      ok: true,
      phase: 'won',
      score: 1000,
      moves: 2,
      resigned: false,
      waits: [0, 1],
    });
  });

  it.each([
    ['unfinished', 400, [[0, push(400)]]],
    ['illegal-move', 0, [[0, push(0)]]],
    [
      'illegal-move',
      1000,
      [
        [0, push(1000)],
        [1000, push(1)],
      ],
    ],
    ['malformed-move', 0, [[0, { push: 1.5, gamble: false }]]],
    ['wrong-clock', 1001, [[0, push(1000)]]],
    [
      'wrong-clock',
      1000,
      [
        [0, push(400)],
        [500, push(600)],
      ],
    ],
    [
      'wrong-clock',
      1000,
      [
        [0, push(400)],
        [300, push(9)],
        [200, push(900)],
      ],
    ],
    ['too-long', MAX_RUN_TICKS + 1, []],
  ])('finds a run %s', (fault, ticks, log) => {
    expect(verify(cart, setup, { ticks, log: log as never })).toEqual({ ok: false, fault });
  });

  it('never throws, whatever the log holds', () => {
    const entry = fc.tuple(
      fc.integer({ min: -5, max: 50 }),
      fc.oneof(fc.jsonValue(), fc.nat(50).map(push)),
    );
    const safe = fc.property(
      fc.nat(100),
      fc.array(entry),
      (ticks, log) => !verify(cart, setup, { ticks, log }).ok,
    );
    fc.assert(safe, { seed: 1 });
  });
});

describe('help', () => {
  const rolled = (freeHelp: boolean) => {
    const run = createRun(cart, setup, { freeHelp });
    for (const move of [push(500), 'undo', 'hint', push(1000)] as const) {
      run.play(move);
      while (run.tick());
    }
    return run;
  };

  it('costs score in recorded play only', () => {
    expect(rolled(true).status().score).toBe(1000);
    expect(verify(cart, setup, rolled(false))).toMatchObject({ score: 903 });
  });

  it('cannot undo a move that drew from the rng, or any before it', () => {
    const run = createRun(cart, setup);
    run.play(push(5));
    run.play({ push: 5, gamble: true });
    expect(run.play('undo')).toBe(false);
  });
});

it('plays the same inputs the same at 30, 60 and 144 frames a second', () => {
  const pushTimesMs = [7, 1234, 2010, 9001];
  const runs = [30, 60, 144].map((rate) => {
    const game = { meta, rules: cart, createView: () => ({ draw() {} }) };
    const scene = createScene(game, dryDevice(DESKTOP), { setup });
    const frames = Array.from({ length: 10 * rate + 1 }, (_, frame) => (frame * 1000) / rate);
    let nowMs = 0;
    for (const timeMs of [...frames, ...pushTimesMs].sort((a, b) => a - b)) {
      scene.advance(timeMs - nowMs, () => {});
      nowMs = timeMs;
      if (pushTimesMs.includes(timeMs)) scene.play(push(100));
    }
    return { ticks: scene.run.ticks, log: scene.run.log, ...scene.run.status() };
  });
  expect(runs[0].score).toBe(73 + 47 + 100 + 59);
  expect(runs[1]).toEqual(runs[0]);
  expect(runs[2]).toEqual(runs[0]);
});

it('lays a recording out for watching, with a pause before each considered move', () => {
  const log: [number, unknown][] = [
    [0, push(400)],
    [100, push(300)],
    [400, push(600)],
  ];
  const timeline = createTimeline(cart, { ...setup, ticks: 1000, log })!;
  expect(timeline.moveSteps).toEqual([45, 145, 490]);
  expect(timeline.upTo(470)).toEqual({ ticks: 400, log: log.slice(0, 2) });
  expect(timeline.upTo(timeline.steps)).toEqual({ ticks: 1000, log });
  expect(createTimeline(cart, { ...setup, ticks: 5, log: [] })).toBeUndefined();
});

it.each([
  [{ level: 2 }, 'Cart has only level 1'],
  [{ options: { constructor: 's' } }, 'Cart has no option "constructor"'],
  [{ options: { size: 'xl' } }, 'Option "size" must be one of: s'],
])('names what is wrong with the setup %j', (wanted, message) => {
  expect(checkSetup(meta, wanted as never)).toEqual({ ok: false, message });
});
