import { describeConformance } from '@playloft/engine/conformance';
import { at, clone, createRun, DEGREE, resolveSetup, sum } from '@playloft/engine/rules';
import { ORIGIN } from '@playloft/engine/stage';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { COUNTRIES, countriesOn, JOURNEYS } from './journeys';
import { rules, STOPS } from './rules';
import { landAt } from './view/globe';
import { allLands, landOf, SHAPES } from './view/lands';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 14, options: { look: 'antique' } }],
});

await SHAPES.fetch();

const named = (name: string) => landOf(COUNTRIES.findIndex((country) => country.name === name));

it('has a shape for each of its 165 countries, and ten stops for each of its 24 journeys', () => {
  expect(allLands().filter(({ country }) => country !== undefined)).toHaveLength(COUNTRIES.length);
  expect([COUNTRIES.length, JOURNEYS.length]).toEqual([165, 24]);
  expect(JOURNEYS.filter((journey) => countriesOn(journey).length < STOPS)).toEqual([]);
});

it.each([
  ['France', 2.35, 48.85],
  ['Lesotho', 28.2, -29.6],
  ['Russia', -175, 66.5],
  ['Ukraine', 34.1, 45],
  ['Australia', 133.9, -23.7],
])('finds %s at its own longitude and latitude', (name, east, north) => {
  expect(
    landAt({ east: east * DEGREE, north: north * DEGREE, centre: ORIGIN, radius: 200 }, ORIGIN, 0),
  ).toBe(named(name));
});

it('shows the place after three wrong guesses, for no points', () => {
  const run = createRun(rules, { seed: 1, level: 2, options: { look: 'school' } });
  const played = [100, 100, 101, 102, 103, at(run.state.stops, 0)].map((country) =>
    run.play({ country }),
  );
  expect([played, run.status().score]).toEqual([[true, false, true, true, false, true], 0]);
});

it('takes back a guess only in a run that is not recorded', () => {
  const undone = [false, true].map((freeHelp) => {
    const run = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 }, { freeHelp });
    const before = clone(run.state);
    expect(run.play({ country: 100 })).toBe(true);
    return run.play('undo') && JSON.stringify(run.state) === JSON.stringify(before);
  });
  expect(undone).toEqual([false, true]);
});

checkGrading('less well known countries', [1, 3, 9, 19], (level, rng) => {
  const { stops } = rules.start(rng, resolveSetup(game.meta, { level }));
  return sum(stops.map((country) => COUNTRIES[country].obscurity));
});
