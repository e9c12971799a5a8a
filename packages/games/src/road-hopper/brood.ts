/** Hoglets follow in their mother's footsteps, so each crosses a road a hop later than the last. */
import { at, type World } from '@playloft/engine/rules';
import { carried, mishapAt } from './lanes';
import type { Cue, Place, State } from './state';

export const LARGEST_BROOD = 6;
const POINTS_A_HOGLET = { usual: 20, clover: 26 };

export function follow(state: State, vacated: Place): void {
  state.brood = [{ ...vacated }, ...state.brood].slice(0, state.brood.length);
}

export function gather(state: State, { cue }: World<Cue>): void {
  const { place, brood } = state;
  const lane = at(state.lanes, place.row);
  if (lane.hoglet === place.x && brood.length < LARGEST_BROOD) {
    lane.hoglet = null;
    brood.push({ ...(brood.at(-1) ?? place) });
    cue({ kind: 'found', at: { ...place }, brood: brood.length });
  }
  if (lane.surface !== 'nest' || brood.length === 0) return;
  const count = brood.length;
  const points = POINTS_A_HOGLET[state.mother === 'clover' ? 'clover' : 'usual'] * count * count;
  state.brood = [];
  state.rescued += count;
  state.score += points;
  cue({ kind: 'nested', at: { ...place }, count, points });
}

/** One that meets a wheel rolls up, bounces clear and runs home. */
export function mind(state: State, { cue }: World<Cue>): void {
  state.brood = state.brood.filter((hoglet) => {
    const lane = at(state.lanes, hoglet.row);
    hoglet.x = carried(lane, hoglet.x, 1);
    const isScared = mishapAt(lane, hoglet.x, state.ticks, -0.3) === 'traffic';
    if (isScared) cue({ kind: 'scared', at: { ...hoglet } });
    return !isScared;
  });
}
