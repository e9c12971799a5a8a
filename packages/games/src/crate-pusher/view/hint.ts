import { t } from '../messages';
import type { State } from '../state';
import { besideOf, landingOf, type Push } from '../warehouse';

function stepsToRing(state: State, start: number): number {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    if (state.goals.includes(cell)) return count;
    for (const next of besideOf(state, cell))
      if (state.ground[next] !== 'wall' && !steps.has(next)) steps.set(next, count + 1);
  }
  return Infinity;
}

/** What the first push of the shortest way does. */
export function reasonFor(state: State, push: Push, pushes: number): string {
  const landing = landingOf(state, state.crates, push) ?? push.crate;
  if (state.goals.includes(landing))
    return t('This reaches a ring. Pushes to go: {pushes}', { pushes });
  if (state.ground[landing] === 'switch')
    return t('This opens the gates. Pushes to go: {pushes}', { pushes });
  return stepsToRing(state, landing) < stepsToRing(state, push.crate)
    ? t('This nears a ring. Pushes to go: {pushes}', { pushes })
    : t('A detour, to make room. Pushes to go: {pushes}', { pushes });
}
