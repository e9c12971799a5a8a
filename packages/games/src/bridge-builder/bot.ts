import { at, type Bot } from '@playloft/engine/rules';
import { DESIGNS } from './designs';
import { type Move, moveFor } from './rules';
import type { Beam, State } from './state';
import { keyOf } from './trial';

/** The next beam of a sound design. */
export function nextBeam({ level, beams }: State): Beam | undefined {
  return at(DESIGNS, level - 1)().find(
    (wanted) =>
      !beams.some((beam) => keyOf(beam) === keyOf(wanted) && beam.material === wanted.material),
  );
}

export const bot: Bot<State, Move> = (state) => {
  const beam = nextBeam(state);
  if (state.trial) return undefined;
  return beam ? moveFor(state, beam.from, beam.to, beam.material) : { test: true };
};
