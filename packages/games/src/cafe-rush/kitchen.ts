/** What a tap on each station does. False means that it has nothing to do. */
import { minBy, range, type World } from '@playloft/engine/rules';
import { hasTopping, isSameDish, menuOf } from './days';
import type { Cue, Dish, Guest, State } from './state';

export const BURNT = 2.7;
const COOK_TICKS = 190;
const BREW_TICKS = 230;
const COINS = { base: 5, topping: 2, drink: 3, tip: 6 };

export const STATIONS = ['pan', 'plate', 'topping', 'drink', 'bin', 'bell'] as const;
export type Station = (typeof STATIONS)[number];

/** The least patient of those who want it. */
export function seatWanting(
  { seats }: State,
  wants: (guest: Guest) => boolean,
): number | undefined {
  const wanting = seats.flatMap((guest, seat) => (guest && wants(guest) ? { seat, guest } : []));
  return minBy(wanting, ({ guest }) => guest.patience)?.seat;
}

export function isPanInUse({ level, upgrades }: State, pan: number): boolean {
  return (
    pan % 2 < menuOf(level).bases &&
    (pan < 2 || upgrades.includes('pans') || menuOf(level).bases === 1)
  );
}

function serve(state: State, from: number, dish: Dish | null, { cue }: World<Cue>): boolean {
  const seat = seatWanting(state, (guest) =>
    dish ? guest.dishes.some((wanted) => isSameDish(wanted, dish)) : guest.wantsDrink,
  );
  const guest = state.seats[seat ?? -1];
  if (seat === undefined || !guest) return false;
  if (dish)
    guest.dishes.splice(
      guest.dishes.findIndex((wanted) => isSameDish(wanted, dish)),
      1,
    );
  else guest.wantsDrink = false;
  guest.bill += dish
    ? COINS.base + COINS.topping * range(3).filter((topping) => hasTopping(dish, topping)).length
    : COINS.drink;
  guest.patience = Math.min(1, guest.patience + 0.12);
  cue({ kind: 'served', seat, from, dish: dish && { ...dish } });
  if (guest.dishes.length > 0 || guest.wantsDrink) return true;

  state.streak = guest.patience > 0.5 ? state.streak + 1 : 0;
  const tip =
    COINS.tip *
    guest.patience *
    (guest.temper === 'regular' ? 1 : 2) *
    (state.chef === 'cat' ? 1.3 : 1);
  const coins =
    Math.round(guest.bill * (state.upgrades.includes('menu') ? 1.4 : 1) + tip) +
    Math.min(5, state.streak);
  state.takings += coins;
  state.purse += coins;
  state.seats[seat] = null;
  cue({ kind: 'paid', seat, coins, streak: state.streak, temper: guest.temper });
  return true;
}

export const TAPS: Record<Station, (state: State, index: number, world: World<Cue>) => boolean> = {
  pan(state, pan, { cue }) {
    const cooked = state.pans[pan] ?? null;
    const plate = state.plates.indexOf(null);
    const isDone = cooked !== null && cooked >= 1 && cooked < BURNT;
    if (!isPanInUse(state, pan) || (cooked !== null && cooked < 1) || (isDone && plate < 0))
      return false;
    state.pans[pan] = cooked === null ? 0 : null;
    if (isDone)
      Object.assign(state, {
        plate,
        plates: state.plates.with(plate, { base: pan % 2, toppings: 0 }),
      });
    cue({ kind: cooked === null ? 'sizzled' : isDone ? 'plated' : 'binned' });
    return true;
  },
  plate(state, plate, world) {
    const dish = state.plates[plate];
    if (!dish) return false;
    if (serve(state, plate, dish, world)) state.plates[plate] = null;
    else if (state.plate === plate) return false;
    state.plate = state.plates[plate] ? plate : Math.max(0, state.plates.findIndex(Boolean));
    return true;
  },
  topping(state, topping, { cue }) {
    const dish = state.plates[state.plate];
    if (!dish || topping >= menuOf(state.level).toppings || hasTopping(dish, topping)) return false;
    dish.toppings |= 1 << topping;
    cue({ kind: 'topped' });
    return true;
  },
  drink(state, _index, world) {
    const isPoured = state.brew !== null;
    if (
      !menuOf(state.level).hasDrink ||
      (isPoured && (state.brew !== 1 || !serve(state, 0, null, world)))
    )
      return false;
    state.brew = isPoured && !state.upgrades.includes('urn') ? null : 0;
    return true;
  },
  bin(state, _index, { cue }) {
    if (!state.plates[state.plate]) return false;
    state.plates[state.plate] = null;
    state.plate = Math.max(0, state.plates.findIndex(Boolean));
    cue({ kind: 'binned' });
    return true;
  },
  /** The next guest comes at once, and the time saved is paid for. */
  bell(state, _index, { cue }) {
    if (state.toCome === 0 || state.nextGuestTicks < 30 || !state.seats.includes(null))
      return false;
    state.takings += Math.ceil(state.nextGuestTicks / 60);
    state.purse += Math.ceil(state.nextGuestTicks / 60);
    state.nextGuestTicks = 0;
    cue({ kind: 'rang' });
    return true;
  },
};

export function cook(state: State, { cue }: World<Cue>): void {
  const heat = (state.upgrades.includes('flame') ? 1.5 : 1) * (state.chef === 'fox' ? 1.2 : 1);
  state.pans = state.pans.map((before) => {
    if (before === null || before >= BURNT) return before;
    const after = before + (before < 1 ? heat : 1) / COOK_TICKS;
    if (before < 1 && after >= 1) cue({ kind: 'ready' });
    if (after >= BURNT) cue({ kind: 'burnt' });
    return after;
  });
  if (state.brew !== null)
    state.brew = Math.min(1, state.brew + (state.upgrades.includes('urn') ? 1.6 : 1) / BREW_TICKS);
}
