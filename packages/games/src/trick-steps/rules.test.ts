import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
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
