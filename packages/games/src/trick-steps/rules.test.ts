import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, clone, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import type { State } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 20 },
  setups: [{ level: 16 }],
});

function walkedInto(level: number): State {
  const run = createRun(game.rules, { seed: 1, level, options: { look: 'motley' } });
  run.play({ run: 1, jump: false });
  while (run.tick());
  return run.state;
}

it('lets nobody just walk to the door', () => {
  expect(LEVELS.map((_, index) => walkedInto(index + 1).flops)).toEqual(LEVELS.map(() => 1));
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
