import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  skillSetup: { level: 8 },
  setups: [{ level: 19, options: { orb: 'comet' } }],
});

function rolling(steer = 0, level = 1) {
  const run = createRun(game.rules, { seed: 1, level, options: { orb: 'sun' } });
  run.play({ steer });
  return run;
}

it.each([
  [0, 2],
  [100, 3],
])(
  'meets a stone at top speed with %i ticks of flare, and keeps %i hearts',
  (flareTicks, hearts) => {
    const run = rolling(0, 24);
    run.state.road.blocks = [{ form: 'wall', along: 9, side: 0 }];
    run.state.orb.pace = 1;
    run.state.flareTicks = flareTicks;
    while (run.state.orb.along < 12) run.tick();
    expect(run.state).toMatchObject({ hearts, road: { blocks: [{ fate: 'smashed' }] } });
  },
);

it('puts her back on the road after a fall', () => {
  const run = rolling(4);
  run.state.road.blocks = [];
  while (run.state.hearts === 3) run.tick();
  expect(run.state).toMatchObject({ hearts: 2, orb: { side: 0, height: 0 } });
});

it('is lost by holding one key', () => {
  const run = rolling(-4);
  while (run.tick());
  expect(run.status().phase).toBe('lost');
});
