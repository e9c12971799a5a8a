import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, PI, range, resolveSetup } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot, steadyPedal } from './bot';
import golden from './golden.json';
import { game } from './index';
import { rules, type State, TANK_TICKS } from './rules';
import { TRACKS } from './tracks';

describeConformance(game, {
  bot,
  golden,
  oneMoveCanWin: true,
  solvable: true,
  setups: [{ level: 6 }, { level: 23, options: { vehicle: 'tractor' } }],
});

function begin(change: (state: State) => void = () => {}) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  run.play({ pedal: 1 });
  run.play({ pedal: 0 });
  change(run.state);
  return run;
}

it('stands still on its springs until the tank is dry', () => {
  const run = begin();
  while (run.tick());
  expect(run.state.ending).toBe('dry');
  expect(run.ticks).toBeGreaterThan(TANK_TICKS);
  expect(run.state.buggy.y).toBeCloseTo(-0.93, 1);
});

it('survives a long drop on its wheels, but not a short one on its roof', () => {
  const upright = begin(({ buggy }) => (buggy.y = -25));
  const inverted = begin(({ buggy }) => Object.assign(buggy, { y: -3, angle: PI }));
  for (const run of [upright, inverted]) while (run.ticks < 400 && run.tick());
  expect([upright.state.ending, inverted.state.ending]).toEqual([null, 'crash']);
});

it.each([1, 2, 4, 9])('has a ramp on track %i from which a flip can be landed', (level) => {
  const flipFrom = (lipX: number) =>
    autoplay(
      rules,
      (state) => {
        const { buggy, jump } = state;
        const runningUp = buggy.x > lipX - 40 && buggy.grounded;
        const turning = buggy.x > lipX - 2 && jump.turned > -4;
        if (turning && !buggy.grounded && !buggy.stunting) return { pedal: 0 };
        return { pedal: runningUp || turning ? 1 : steadyPedal(state) };
      },
      { seed: 1, level, options: {} },
      ({ state }) => state.flips > 0 || state.buggy.x > lipX + 80,
    ).state.flips;
  expect([85, 170, 255, 340].some((lipX) => flipFrom(lipX) > 0)).toBe(true);
});

it('gives only the first track to a foot that never lifts', () => {
  const flatOut = ({ pedal }: State) => (pedal === 1 ? undefined : { pedal: 1 });
  const won = range(TRACKS.length)
    .map((index) => resolveSetup(game.meta, { level: index + 1 }))
    .filter((setup) => autoplay(rules, flatOut, { ...setup, seed: -1 }).state.ending === 'flag');
  expect(won.filter(({ level }) => level > 1)).toEqual([]);
});
