import { describeConformance } from '@playloft/engine/conformance';
import { at, createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { around, type Comet, launchComets, TICKS_A_TURN } from './comets';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { shownColor, type State } from './state';
import { ticksApartAt, waveAt, WAVES_A_TOUR } from './waves';

describeConformance(game, {
  bot,
  golden,
  setups: [{ options: { start: 'cinder' } }],
  seedsForSkill: 4,
});

const COMET: Comet = { kind: 'plain', lane: 0, color: 1, other: 2, gift: null, ticksLeft: 1 };
const RAIDER_WAVE = 4;

/** Turns the ring once, and lets the first of the comets land. */
function meet(turn: -1 | 1, comets: Partial<Comet>[], given: Partial<State> = {}) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  Object.assign(run.state, { comets: comets.map((comet) => ({ ...COMET, ...comet })) }, given);
  run.play({ turn });
  run.tick();
  return run;
}

it('brings the next colour to the top with a turn to the left', () => {
  expect(meet(-1, [{}]).state).toMatchObject({ score: 10, lives: 3 });
  expect(meet(1, [{}], { streak: 9 }).state).toMatchObject({ score: 0, lives: 2, streak: 0 });
});

it('judges a comet by the segment on its own side, and catches a rainbow anywhere', () => {
  expect(meet(1, [{ lane: 2 }]).state.score).toBe(10);
  expect(meet(1, [{ kind: 'rainbow' }], { streak: 10 }).state.score).toBe(30);
});

it('shows a trickster’s true colour for the second half of its flight', () => {
  const { state } = meet(1, [{}]);
  const colorAt = (ticksLeft: number) =>
    shownColor(state, { ...COMET, kind: 'trickster', ticksLeft });
  expect([86, 85].map(colorAt)).toEqual([2, 1]);
});

it('lets the core of an icy comet rebound only from a catch', () => {
  const hailstone: Partial<Comet>[] = [{ kind: 'icy' }, { kind: 'core', ticksLeft: 60 }];
  expect(meet(-1, hailstone).state.comets).toHaveLength(1);
  expect(meet(1, hailstone).state.comets).toHaveLength(0);
});

it('gives a gift only for a catch', () => {
  expect(meet(-1, [{ gift: 'mend' }], { lives: 1 }).state.lives).toBe(2);
  expect(meet(1, [{ gift: 'nova' }]).state.novas).toBe(0);
});

it('halves the pace in slow time, and spends a prism only on a mistake', () => {
  expect(at(meet(1, [{ ticksLeft: 9 }], { slowTicks: 5 }).state.comets, 0).ticksLeft).toBe(8.5);
  expect(meet(-1, [{}], { prisms: 1 }).state.prisms).toBe(1);
  expect(meet(1, [{}], { prisms: 1 }).state).toMatchObject({ prisms: 0, lives: 3, score: 10 });
});

it('collects what is in sight with a nova, and keeps one that would hit nothing', () => {
  const comets: Partial<Comet>[] = [
    { kind: 'splitter', ticksLeft: 150 },
    { kind: 'shard', ticksLeft: 240 },
    { ticksLeft: 330 },
  ];
  const run = meet(1, comets, { novas: 2 });
  expect([run.play({ nova: true }), run.play({ nova: true })]).toEqual([true, false]);
  expect(run.state).toMatchObject({ novas: 1, caught: 2 });
});

it('keeps a raider firing until it is beaten, and then mends a heart', () => {
  const duel = { wave: RAIDER_WAVE, raiderHealth: 1, lives: 2 };
  const [missed, hit] = [meet(1, [{}], duel), meet(-1, [{}], duel)];
  missed.tick();
  hit.tick();
  expect(missed.state).toMatchObject({ wave: RAIDER_WAVE, comets: [{ kind: 'plain' }] });
  expect(hit.state).toMatchObject({ wave: RAIDER_WAVE + 1, lives: 3, score: 260 });
});

it('leaves time for every turn, and sends only rocks at the gap', () => {
  const rng = createRng(1);
  for (const wave of range(2 * WAVES_A_TOUR)) {
    const { segments, gap } = waveAt(wave);
    const comets = launchComets(wave, 40, 0, rng).filter(({ kind }) => kind !== 'rainbow');
    const stands = [0, ...comets.map(({ lane, color }) => lane - color)];
    comets.forEach(({ kind, color }, index) => {
      const clockwise = around(at(stands, index + 1) - at(stands, index), segments);
      const turns = Math.min(clockwise, segments - clockwise);
      expect(turns * TICKS_A_TURN).toBeLessThanOrEqual(ticksApartAt(wave));
      expect(kind === 'rock').toBe(gap && color === segments - 1);
    });
  }
});
