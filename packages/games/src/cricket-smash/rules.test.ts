import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng, createRun, range, resolveSetup, sum } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bestStroke } from './batting';
import { bot } from './bot';
import { hitOf } from './field';
import { rivalDelivery } from './bowling';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 3 }, { level: 20, options: { athlete: 'bea' } }],
});

it('gives four through a gap, one to a fielder, six over the rope and a catch inside it', () => {
  const fielders = [
    { x: 0, y: 25 },
    { x: 45, y: 0 },
  ];
  const outcomeOf = (bearing: number, isLofted: boolean, force: number) => {
    const { runs, isCaught } = hitOf(fielders, { bearing, isLofted }, force);
    return isCaught ? 'caught' : runs;
  };
  expect([
    outcomeOf(-60, false, 1),
    outcomeOf(90, false, 0.8),
    outcomeOf(90, true, 1),
    outcomeOf(90, true, 0.55),
  ]).toEqual([4, 1, 6, 'caught']);
});

it('costs a run and no ball to bowl a wide', () => {
  const run = createRun(rules, { seed: 1, level: 3, options: { athlete: 'jo' } });
  run.play({ x: 160, y: 400 });
  while (run.tick());
  expect(run.state.rival).toEqual({ runs: 1, wickets: 0, balls: [] });
});

it('concedes less to a bowler who finds the weakness', () => {
  const conceded = (astray: number) =>
    sum(
      range(4).map((seed) => {
        const run = createRun(rules, { seed, level: 8, options: { athlete: 'jo' } });
        while (!run.state.isBatting) {
          const { x, y } = run.state.weakness;
          run.play({ x: Math.round(100 * x), y: Math.round(100 * y) + astray });
          while (run.tick());
        }
        return run.state.rival.runs;
      }),
    );
  expect(conceded(0)).toBeLessThan(0.7 * conceded(240));
});

it('keeps the final’s fastest ball above the pitch', () => {
  const strays: number[] = [];
  autoplay(
    game.rules,
    bot,
    { ...resolveSetup(game.meta, { level: 20 }), seed: 1 } as never,
    ({ state, ticks }) => {
      if (state.delivery.ball.y < 0) strays.push(ticks);
      return ticks > 4000;
    },
  );
  expect(strays).toEqual([]);
});

it('adds a kind of ball in each cup, and wants a yorker kept down and a bouncer lofted', () => {
  const rng = createRng(1);
  const kindsAt = (level: number) =>
    new Set(range(60).map(() => rivalDelivery(level, rng).bowling));
  expect([1, 6, 11, 16].map((level) => kindsAt(level).size)).toEqual([1, 2, 3, 4]);
  const { state } = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 } as never);
  const lofts = (['yorker', 'bouncer'] as const).map((bowling) => {
    state.delivery.bowling = bowling;
    return bestStroke(state, 0.95).isLofted;
  });
  expect(lofts).toEqual([false, true]);
});
