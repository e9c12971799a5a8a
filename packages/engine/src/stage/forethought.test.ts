import { expect, it } from 'vitest';
import {
  answer,
  createRun,
  isOver,
  type MatchRules,
  moves,
  type Opponent,
  placesWonBy,
  tableRules,
} from '../rules';
import { createForethought } from './forethought';

type Heap = { left: number; turn: number };

const match: MatchRules<Heap, { take: number }, Heap> = {
  version: 1,
  move: moves.fields({ take: moves.int(1, 3) }),
  start: () => ({ left: 60, turn: 0 }),
  toMove: ({ left, turn }) => (left > 0 ? [turn] : []),
  play: (state, seat, { take }, { rng }) =>
    !!Object.assign(state, { left: state.left - take - rng.int(0, 1), turn: (seat + 1) % 3 }),
  seenBy: ({ left, turn }) => ({ left, turn }),
  places: ({ left, turn }) => (left > 0 ? undefined : placesWonBy(turn, 3)),
};
const opponent: Opponent<Heap, { take: number }> = (_seen, _strength, rng) => ({
  take: rng.int(1, 3),
});

async function play(isElsewhere: boolean, thinkingTicks: number) {
  let thoughtsHere = 0;
  const rules = tableRules(match, {
    sitters: () => ['person', 'easy', 'hard'],
    opponent: (...asked) => ((thoughtsHere += 1), opponent(...asked)),
    thinkingTicks: () => thinkingTicks,
    score: () => 0,
  });
  const run = createRun(rules, { seed: 4, level: 1, options: {} });
  const ask = async (question: Parameters<typeof answer>[1]) => answer(opponent, question);
  const forethought = createForethought(rules, run, isElsewhere ? ask : undefined);
  while (!isOver(run.status())) {
    if (run.status().phase === 'waiting') run.play({ take: 2 });
    else if (forethought.isReady()) run.tick(forethought.take());
    else await Promise.resolve();
  }
  return { thoughtsHere, ending: [run.state, run.ticks, run.cursor] };
}

it.each([0, 5])(
  'makes the same run with no thought on its own thread (%i ticks)',
  async (ticks) => {
    const [here, elsewhere] = [await play(false, ticks), await play(true, ticks)];
    expect(elsewhere).toEqual({ ending: here.ending, thoughtsHere: 0 });
    expect(here.thoughtsHere).toBeGreaterThan(5);
  },
);
