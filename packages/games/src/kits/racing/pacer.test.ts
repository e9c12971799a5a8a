import { moves, type Rules } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { createPacer } from './view/pacer';

type Race = { clock: number; metres: number; speed: number };

const rules: Rules<Race, { speed: number }> = {
  version: 1,
  move: moves.fields({ speed: moves.int(0, 2) }),
  start: () => ({ clock: 0, metres: 0, speed: 0 }),
  play: (state, { speed }) => (state.speed = speed) >= 0,
  tick: (state) =>
    void Object.assign(state, { clock: state.clock + 1, metres: state.metres + state.speed }),
  status: ({ metres }) => ({ phase: metres < 300 ? 'running' : 'won', score: 0 }),
};

it('keeps to her clock, leaves her state alone, and is gone once it is home', () => {
  const state = { clock: 0, metres: 0, speed: 0 };
  const pacer = createPacer({ state }, rules, () => ({ speed: 2 }));
  const metres = [0, 10, 100, 200].map((clock) => {
    state.clock = clock;
    return pacer()?.metres;
  });
  expect([metres, state.metres]).toEqual([[undefined, undefined, 200, undefined], 0]);
});
