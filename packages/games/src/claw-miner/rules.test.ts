import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, DEGREE, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { BONES, pitFor, rentOf } from './pit';
import { rules } from './rules';
import type { Kind } from './state';

describeConformance(game, { bot, golden, setups: [{ options: { digger: 'rex' } }] });
checkHeldKeys(game, bot);

/** One cast at an angle, into a pit with these finds and a gem out of the way. */
function cast(degrees: number, ...finds: [Kind, number, number][]) {
  const run = createRun(rules, { seed: 1, level: 1, options: { digger: 'sandy' } });
  const { state } = run;
  state.finds = [...finds, ['gem', -170, 380] as const].map(([kind, x, y], id) => ({
    id,
    kind,
    x,
    y,
    roam: 0,
  }));
  run.play({ do: 'dig' });
  state.claw.angle = degrees * DEGREE;
  run.play({ do: 'cast' });
  while (state.claw.going !== 'swinging') run.tick();
  return run;
}

it('pays double for what is grabbed off a wall', () => {
  expect([
    cast(45, ['gold', 120, 120]).state.purse,
    cast(45, ['gold', 120, 260]).state.purse,
  ]).toEqual([180, 360]);
});

it('hauls a boulder more slowly than a nugget', () => {
  expect(cast(0, ['boulder', 0, 300]).ticks).toBeGreaterThan(2 * cast(0, ['nugget', 0, 300]).ticks);
});

it('sets off one keg with another', () => {
  const { state } = cast(0, ['keg', 0, 200], ['keg', 70, 200], ['gold', 140, 200]);
  expect(state.finds.map(({ kind }) => kind)).toEqual(['gem']);
});

it('takes the rent, and sells nothing that the rest cannot pay for', () => {
  const run = cast(0, ['boulder', 0, 300]);
  while (run.tick());
  expect([run.state.stage, run.state.purse, run.play({ buy: 'oil' })]).toEqual([
    'shop',
    450 - rentOf(1),
    false,
  ]);
});

it('always buries a whole skeleton, from the third dig', () => {
  for (const seed of range(30))
    expect(pitFor(3 + (seed % 10), createRng(seed)).map(({ kind }) => kind)).toEqual(
      expect.arrayContaining([...BONES]),
    );
});
