/** Embers, and the choices that they buy. */
import { at, type Rng, vec, type World } from '@playloft/engine/rules';
import { BREEDS } from './foes';
import {
  CHARMS,
  type Cue,
  EVOLVED,
  type Foe,
  fullWax,
  type Gear,
  glowNeeded,
  isWeapon,
  rankOf,
  SLOTS,
  type State,
  TOP_CHARM,
  WEAPONS,
} from './state';

const MOST_EMBERS = 130;

export function partnerOf(item: Gear): Gear {
  return isWeapon(item) ? at(CHARMS, WEAPONS.indexOf(item)) : at(WEAPONS, CHARMS.indexOf(item));
}

export function canGain(state: State, item: Gear): boolean {
  const rank = rankOf(state, item);
  const family: readonly Gear[] = isWeapon(item) ? WEAPONS : CHARMS;
  if (rank === 0) return family.filter((other) => rankOf(state, other) > 0).length < SLOTS;
  if (!isWeapon(item)) return rank < TOP_CHARM;
  return rank < EVOLVED - 1 || (rank < EVOLVED && rankOf(state, partnerOf(item)) > 0);
}

/** An evolution is always on offer once it is earned. */
export function offersFor(state: State, rng: Rng): Gear[] {
  let open = [...WEAPONS, ...CHARMS].filter((item) => canGain(state, item));
  const offers = open.filter((item) => rankOf(state, item) === EVOLVED - 1).slice(0, 1);
  const wanted = state.hero === 'birthday' ? 4 : 3;
  while (
    offers.length < wanted &&
    (open = open.filter((item) => !offers.includes(item))).length > 0
  ) {
    offers.push(
      rng.weighted(
        open,
        (item) =>
          (isWeapon(item) ? 2 : 1) *
          (rankOf(state, item) > 0 || rankOf(state, partnerOf(item)) > 0 ? 2 : 1),
      ),
    );
  }
  return offers;
}

export function heal(state: State, wax: number): void {
  state.candle.wax = Math.min(fullWax(state), state.candle.wax + wax);
}

export function banish(state: State, { kind, x, y }: Foe, { cue }: World<Cue>): void {
  const { worth } = BREEDS[kind];
  // The oldest ember is carried into the newest, so that none is ever lost.
  const oldest = state.embers.length >= MOST_EMBERS ? state.embers.shift() : undefined;
  state.embers.push({ x, y, worth: worth + (oldest?.worth ?? 0), isDrawn: false });
  state.banished += 1;
  state.score += worth;
  cue({ kind: 'banished', at: { x, y }, foe: kind });
}

export function glean(state: State, { rng, cue }: World<Cue>): void {
  const { candle } = state;
  const reach = 62 + 36 * rankOf(state, 'magnet');
  state.embers = state.embers.filter((ember) => {
    ember.isDrawn ||= Math.abs(ember.x - candle.x) < reach && vec.distance(ember, candle) < reach;
    if (!ember.isDrawn) return true;
    const gap = vec.distance(ember, candle);
    Object.assign(ember, vec.mix(ember, candle, Math.min(1, 8 / gap)));
    if (gap > 14) return true;
    state.glow += ember.worth;
    cue({ kind: 'ember' });
    return false;
  });
  if (state.glow < glowNeeded(state)) return;
  state.glow -= glowNeeded(state);
  state.rank += 1;
  state.score += 25;
  state.offers = offersFor(state, rng);
  if (state.offers.length === 0) heal(state, 20);
  cue({ kind: 'rank' });
}
