import { createRun, moves, type Phase } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { inParts, type Relayed } from './relay';

interface Toss extends Relayed {
  phase: Phase;
}

const rules = inParts<Toss, { wins: boolean }, never, object>(
  {
    version: 1,
    move: moves.fields({ wins: moves.flag() }),
    start: (_rng, { level }) => ({ level, phase: 'waiting' }),
    play: (state, { wins }) => Boolean((state.phase = wins ? 'won' : 'lost')),
    status: ({ phase }) => ({ phase, score: phase === 'won' ? 10 : 0 }),
  },
  {
    planOf: (level) => ({ parts: level, spares: 1 }),
    layOut: (state) => void (state.phase = 'waiting'),
  },
);

it.each([
  [1, [false], 'lost', 0],
  [3, [true, false, true], 'waiting', 20],
  [3, [true, false, true, true], 'won', 30],
  [3, [false, true, false], 'lost', 10],
])('plays %i parts that go %j until it is %s with %i', (level, tosses, phase, score) => {
  const run = createRun(rules, { seed: 1, level, options: {} });
  for (const wins of tosses) {
    expect([run.play({ wins }), run.play({ wins })]).toEqual([true, false]);
    while (run.tick());
  }
  expect(run.status()).toEqual({ phase, score });
});
