/** What things are worth, what the neighbours wish for, and what restoring costs. */
import { range, type Rng, sum } from '@playloft/engine/rules';
import { type State, TIERS, type Wish } from './state';

/** The features that must be restored before each chain's basket comes. */
const OPENS_AT = [0, 2, 8, 16];

export function chainOf(thing: number): number {
  return Math.floor(thing / TIERS);
}

export function tierOf(thing: number): number {
  return thing % TIERS;
}

export function isMergeable(thing: number): boolean {
  return thing >= 0 && tierOf(thing) < TIERS - 1;
}

export function chainsOpen({ restored }: Pick<State, 'restored'>): number {
  return OPENS_AT.filter((needed) => restored.length >= needed).length;
}

/** A tall thing pays better than the small ones in it. */
export function petalsFor({ things }: Wish): number {
  return sum(things.map((thing) => (1 << tierOf(thing)) * (2 + tierOf(thing))));
}

export function costOfNext({ restored }: State): number {
  return 10 + 14 * restored.length + restored.length * restored.length;
}

/** The three wishes are small, middling and tall. */
export function wishFor(state: Pick<State, 'restored'>, slot: number, rng: Rng): Wish {
  const stage = state.restored.length;
  const tier = Math.min(
    TIERS - 1,
    1 + slot + Math.floor(stage / 11) + rng.int(0, Number(stage > 2)),
  );
  const chains = rng
    .shuffled(range(chainsOpen(state)))
    .slice(0, stage > 4 && rng.chance(0.5) ? 2 : 1);
  return {
    guest: 2 * slot + rng.int(0, 1),
    things: chains.map((chain, index) => chain * TIERS + Math.max(1, tier - index)),
  };
}

export function canGrant({ cells }: State, { things }: Wish): boolean {
  return things.every((thing) => cells.includes(thing));
}
