import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, clone, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { BILLS } from './improvise';
import { IMPROVISED, LEVELS } from './levels';
import type { State } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 20 },
  setups: [{ level: 16 }, { level: IMPROVISED }],
});

function walkedInto(level: number, seed = 1): State {
  const run = createRun(game.rules, { seed, level, options: { look: 'motley' } });
  run.play({ run: 1, jump: false });
  while (run.tick());
  return run.state;
}

it('lets nobody just walk to the door', () => {
  expect(LEVELS.map((_, index) => walkedInto(index + 1).flops)).toEqual(LEVELS.map(() => 1));
});

it('makes up acts that its own answer passes, and that nobody can just walk through', () => {
  const scripts = new Set<string>();
  for (const seed of range(process.env.LONG_TESTS ? 10 * BILLS.length : 20)) {
    const setup = { seed, level: IMPROVISED, options: { look: 'motley' } };
    const script = JSON.stringify(createRun(game.rules, setup).state.script);
    if (scripts.has(script)) continue;
    scripts.add(script);
    const { state } = autoplay(game.rules, bot, setup, (run) => run.state.flops > 0);
    expect([state.moment, walkedInto(IMPROVISED, seed).flops], script).toEqual(['bow', 1]);
  }
  expect(scripts.size).toBeGreaterThanOrEqual(process.env.LONG_TESTS ? BILLS.length : 15);
});

it('sets the stage again after a flop, and remembers the trick that was seen', () => {
  expect(walkedInto(1)).toMatchObject({
    moment: 'wings',
    seen: [0, 1, 0, 0],
    props: [{}, { y: 7, trick: 0 }, {}, {}],
  });
});

it('steps back to her last landing for a flop, and waits there', () => {
  const setup = { seed: 1, level: 2, options: { look: 'motley' } };
  const run = autoplay(game.rules, bot, setup, ({ state }) => state.footing !== null);
  const landing = clone(run.state.jester);
  for (const _ of range(5)) run.tick();
  expect([run.play({ back: true }), run.play({ back: true })]).toEqual([true, false]);
  expect([run.state.jester, run.state.flops, run.status().phase]).toEqual([landing, 1, 'waiting']);
});

checkGrading(
  'more tricks to outwit',
  [1, 6, 11, 16],
  (level) =>
    LEVELS.slice(level - 1, level + 4).flatMap(({ props }) => props.flatMap(({ tricks }) => tricks))
      .length,
);
