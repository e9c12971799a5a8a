import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import { starsOf } from './rules';
import { STARS } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  oneMoveCanWin: true,
  skillSetup: { level: 24 },
  setups: [{ level: 18, options: { diner: 'nori' } }, { level: 44 }],
});
checkHeldKeys(game, bot);

const setupOf = (level: number) => ({ seed: 1, level, options: { diner: 'mochi' as const } });

it('has a way to all three stars at every stall, and in every course', () => {
  const flawed = LEVELS.filter(({ stalls }, index) => {
    const { state } = autoplay(game.rules, bot, setupOf(index + 1));
    const stars = (state.relay?.stars ?? 0) + starsOf(state);
    return state.ending !== 'eaten' || stars < STARS * stalls.length;
  });
  expect(flawed.map(({ name }) => name)).toEqual([]);
});

it('ties a hook once, and only to a dumpling in its ring', () => {
  const run = createRun(game.rules, setupOf(12));
  expect([
    run.play({ tap: 2 }),
    run.play({ tap: 1 }),
    run.play({ cut: 1 }),
    run.play({ tap: 1 }),
  ]).toEqual([false, true, true, false]);
});

it('lets a dumpling that is left hanging go cold', () => {
  const run = createRun(game.rules, setupOf(2));
  run.play({ cut: 0 });
  while (run.tick());
  expect([run.state.ending, run.status().score]).toEqual(['cold', 0]);
});
