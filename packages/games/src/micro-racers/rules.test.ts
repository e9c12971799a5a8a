import { describeConformance } from '@playloft/engine/conformance';
import { at, autoplay, createRun, range, resolveSetup, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { createPacer } from '../kits/racing/view/pacer';
import { bot } from './bot';
import { STRAY_METRES } from './car';
import golden from './golden.json';
import { game } from './index';
import type { Options } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 17 }, { level: 21, options: { people: '4' } }],
});

const setupOf = (more: Partial<Options> = {}) => ({
  seed: 1,
  level: 1,
  options: { toy: 'cherry', people: '1', rivals: 'easy', ...more } as const,
});

it('gives a flying start to a spring that was wound on the grid', () => {
  const speeds = [false, true].map((wind) => {
    const run = createRun(game.rules, setupOf());
    run.play({ seat: 0, steer: 0, wind });
    while (run.state.clock !== 0) run.tick();
    run.play({ seat: 0, steer: 0, wind: false });
    while (run.ticks < 140) run.tick();
    return vec.length(at(run.state.cars, 0).velocity);
  });
  expect(at(speeds, 1)).toBeGreaterThan(2 * at(speeds, 0));
});

it('lifts a stray back, and keeps friends on one screen', () => {
  const run = autoplay(game.rules, bot, setupOf({ people: '2' }), ({ ticks }) => ticks > 900);
  const [leader, idler] = [at(run.state.cars, 0), at(run.state.cars, 1)];
  expect(Math.abs(idler.side)).toBeLessThan(STRAY_METRES + 1);
  expect(leader.metres - idler.metres).toBeLessThan(60);
});

it('has hard rivals lap faster than medium, and medium than easy', () => {
  const metres = (['easy', 'medium', 'hard'] as const).map(
    (rivals) =>
      at(autoplay(game.rules, bot, setupOf({ rivals }), ({ ticks }) => ticks > 900).state.cars, 1)
        .metres,
  );
  expect(metres).toEqual([...metres].sort((less, more) => less - more));
});

it('has a pace ghost that sets off with her, and draws clear', () => {
  const run = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 } as never);
  const pacer = createPacer(run, game.rules, bot);
  expect(pacer()).toBeUndefined();
  run.play({ seat: 0, steer: 0, wind: false });
  const ghosts = range(600).map(() => (run.tick(), pacer()));
  expect(ghosts.at(-1)?.cars[0].metres).toBeGreaterThan(run.state.cars[0].metres);
});
