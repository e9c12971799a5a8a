/** Looks a few hops ahead for the way that gets furthest, past any hoglet, with room to spare. */
import { at, type Bot, maxBy, range } from '@playloft/engine/rules';
import { LARGEST_BROOD } from './brood';
import { carried, landingOf, mishapAt } from './lanes';
import { HOP_TICKS, type Move } from './rules';
import type { Hop, Place, State } from './state';

/** It pauses between hops, as a person does. */
const BEAT_TICKS = 14;
const FORESIGHT = 5;
const MARGIN = 0.3;
const CHOICES = ['up', undefined, 'left', 'right', 'down'] as const;

interface Plan extends Place {
  first: Hop | undefined;
  worth: number;
}

function after(state: State, plan: Plan, hop: Hop | undefined, beat: number): Plan | undefined {
  const place = hop ? landingOf(state.lanes, plan, hop) : plan;
  if (!place || place.row < state.fox + 0.5) return undefined;
  const lane = at(state.lanes, place.row);
  const start = state.ticks + beat * BEAT_TICKS;
  const isUnsafe = (ticks: number): boolean =>
    mishapAt(lane, carried(lane, place.x, ticks), start + ticks, MARGIN) !== undefined;
  if ([HOP_TICKS - 3, BEAT_TICKS + 3].some(isUnsafe)) return undefined;
  const isFind = hop && lane.hoglet === place.x && state.brood.length < LARGEST_BROOD;
  const worth =
    plan.worth + place.row + (isFind ? 7 : 0) - 0.03 * Math.abs(place.x) - (hop ? 0.1 : 0);
  return {
    x: carried(lane, place.x, BEAT_TICKS),
    row: place.row,
    first: beat === 0 ? hop : plan.first,
    worth,
  };
}

export const bot: Bot<State, Move> = (state) => {
  if (state.isStill) {
    const hop = CHOICES.toReversed().find(
      (one) => one && one !== 'down' && landingOf(state.lanes, state.place, one),
    );
    return { hop: hop ?? 'down' };
  }
  if (state.dazed > 0 || state.airborne < BEAT_TICKS || state.airborne % 2) return undefined;
  let plans: Plan[] = [{ ...state.place, first: undefined, worth: 0 }];
  for (const beat of range(FORESIGHT)) {
    const next = plans.flatMap((plan) =>
      CHOICES.flatMap((hop) => after(state, plan, hop, beat) ?? []),
    );
    if (next.length === 0) break;
    const sorted = next.toSorted((one, other) => one.worth - other.worth);
    plans = [...new Map(sorted.map((plan) => [plan.row * 32 + Math.round(plan.x), plan])).values()];
  }
  const hop = maxBy(plans, ({ worth }) => worth)?.first;
  return hop && { hop };
};
