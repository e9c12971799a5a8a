/** Holds are fitted to one order in which the yard clears. No train's leaving shuts a line, so it always will. */
import { at, type Rng } from '@playloft/engine/rules';
import { freeTrains } from './lines';
import { FIRST_LEVEL } from './sidings';
import type { Hold, Sidings, State } from './state';

const SIGNALS = 2;
const LONGEST_SIGNAL = 9;

export function holdsFor(level: number, sidings: Sidings, rng: Rng): Hold[] {
  if (level < FIRST_LEVEL.signal) return [];
  const gone: number[] = [];
  const open = freeTrains({ ...sidings, gone });
  while (gone.length < sidings.trains.length) gone.push(rng.pick(freeTrains({ ...sidings, gone })));
  // Trains that look free at the start, and were the last of those to go.
  const idlers = gone
    .slice(1)
    .filter((train) => open.includes(train))
    .toReversed();
  const locked = level < FIRST_LEVEL.lock ? [] : idlers.splice(0, 1);
  const signalled = idlers.slice(0, SIGNALS);
  const locks = locked.map((train): Hold => {
    const earlier = gone.slice(0, gone.indexOf(train));
    return {
      kind: 'lock',
      train,
      key: earlier.findLast((one) => !signalled.includes(one)) ?? at(gone, 0),
    };
  });
  const signals = signalled.map((train): Hold => ({
    kind: 'signal',
    train,
    count: Math.min(LONGEST_SIGNAL, gone.indexOf(train)),
  }));
  return [...locks, ...signals];
}

export function holdOn({ holds, gone }: State, train: number): Hold | undefined {
  return holds.find(
    (hold) =>
      hold.train === train &&
      (hold.kind === 'signal' ? gone.length < hold.count : !gone.includes(hold.key)),
  );
}

export function readyTrains(state: State): number[] {
  return freeTrains(state).filter((train) => !holdOn(state, train));
}
