import { describeConformance } from '@playloft/engine/conformance';
import { at, autoplay, createRun, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { FLOAT_METRES } from './flight';
import golden from './golden.json';
import { game } from './index';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  setups: [{ level: 20, options: { plane: 'espresso' } }],
});

const setup = { seed: 1, level: 1, options: { plane: 'kettle' } } as const;

it('skims the sea and fills the boiler while she holds a dive', () => {
  const run = createRun(game.rules, setup);
  let lowest = Infinity;
  run.play({ steer: 0, climb: -4, drop: false });
  while (run.state.plane.steam < 1 && run.ticks < 400 && run.tick())
    lowest = Math.min(lowest, run.state.plane.height);
  expect(run.state.plane.steam).toBe(1);
  expect(lowest).toBeGreaterThanOrEqual(FLOAT_METRES);
});

it('keeps a parcel aboard far from any customer', () => {
  const run = createRun(game.rules, setup);
  run.play({ steer: 0, climb: 0, drop: true });
  expect(run.state.parcels).toEqual([]);
});

it('puts her back in the air after she hits an island, at a cost in warmth', () => {
  const run = createRun(game.rules, setup);
  const { x, y } = at(run.state.chart.islands, 0);
  Object.assign(run.state.plane, { x, y, height: 3 });
  run.play({ steer: 0, climb: 0, drop: false });
  run.tick();
  expect(vec.distance(run.state.plane, at(run.state.chart.stops, 0))).toBeCloseTo(100);
  expect(run.state.chill).toBeGreaterThan(0);
});

it('gives no medal for a landing with nothing delivered', () => {
  const keepingTea: typeof bot = (state, rng) => {
    const wanted = bot(state, rng);
    return wanted?.drop ? undefined : wanted;
  };
  const run = autoplay(game.rules, keepingTea, setup);
  expect([run.state.plane.rollTicks > 0, run.status().phase]).toEqual([true, 'lost']);
});
