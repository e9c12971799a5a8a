import { describeWorld } from '@playloft/engine/conformance';
import { autoplay, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { openWork } from '../kits/playroom/album';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import released from './released.json';
import { type Edit, hasTopping, rules } from './rules';

describeWorld(game, { bot, golden, released });

const setup = { seed: 1, level: 1, options: {} };

it('stirs only a full bowl, and ices only a baked cake', () => {
  const run = createRun(rules, setup);
  const tries: Edit[] = [
    { do: 'stir' },
    { step: 'bake' },
    { step: 'ice' },
    { add: 'egg' },
    { add: 'egg' },
  ];
  expect(tries.map((edit) => run.play({ edit }))).toEqual([false, false, false, true, false]);
});

it('leaves no treat in the air when a tier is taken off, and brings them back by undo', () => {
  const run = autoplay(rules, bot, setup);
  run.play({ edit: { tiers: 1 } });
  expect(hasTopping(openWork(run.state), 'candle')).toBe(false);
  run.play({ do: 'undo' });
  expect(hasTopping(openWork(run.state), 'candle')).toBe(true);
});
