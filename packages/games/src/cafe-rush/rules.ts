import { type MoveOf, moves, type Rng, type Rules, type World } from '@playloft/engine/rules';
import {
  DAYS_A_KITCHEN,
  fretOf,
  gapTicks,
  guestFor,
  guestsAt,
  menuOf,
  MOST_WALKOUTS,
  patienceTicks,
  PRICES,
  SITTINGS,
} from './days';
import { cook, STATIONS, TAPS } from './kitchen';
import { type Cue, type Options, type State, UPGRADES } from './state';

const move = moves.union([
  moves.fields({ tap: moves.oneOf(STATIONS), index: moves.int(0, 3) }),
  moves.fields({ buy: moves.oneOf(UPGRADES) }),
  moves.fields({ open: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

/** The patience at which a fickle guest changes her mind about the first topping. */
const WAVERING = 0.6;
const POINTS = { coin: 5, guestKept: 150 };

function open(state: State): void {
  Object.assign(state, { step: 'open', toCome: guestsAt(state), nextGuestTicks: 0 });
}

function seatGuests(state: State, rng: Rng): void {
  const free = state.seats.flatMap((guest, seat) => (guest ? [] : seat));
  state.nextGuestTicks = Math.max(
    0,
    state.nextGuestTicks - (free.length === state.seats.length ? 4 : 1),
  );
  if (state.toCome === 0 || state.nextGuestTicks > 0 || free.length === 0) return;
  state.lastId += 1;
  state.toCome -= 1;
  state.seats[rng.pick(free)] = guestFor(state.level, state.lastId, rng);
  state.nextGuestTicks = Math.round(gapTicks(state) * rng.range(0.7, 1.3));
}

function keepWaiting(state: State, { cue }: World<Cue>): void {
  state.seats.forEach((guest, seat) => {
    if (!guest) return;
    const before = guest.patience;
    guest.patience -= fretOf(state, guest) / patienceTicks(state, guest);
    if (guest.temper === 'fickle' && before > WAVERING && guest.patience <= WAVERING) {
      for (const dish of guest.dishes) dish.toppings ^= 1;
      cue({ kind: 'wavered', seat });
    }
    if (guest.patience > 0) return;
    state.seats[seat] = null;
    state.walkouts += 1;
    state.streak = 0;
    cue({ kind: 'left', seat });
  });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (rng, { level, options }) => ({
    level,
    chef: options.chef,
    step: 'ready',
    sitting: 0,
    toCome: 4 + Math.floor(level / 5),
    nextGuestTicks: 500,
    lastId: 1,
    seats: [
      null,
      guestFor(Math.min(level, 1 + DAYS_A_KITCHEN * menuOf(level).kitchen), 1, rng),
      null,
      ...(level > 6 ? [null] : []),
    ],
    pans: [null, null, null, null],
    plates: [null, null, null],
    plate: 0,
    brew: null,
    upgrades: [],
    takings: 0,
    purse: 0,
    streak: 0,
    walkouts: 0,
  }),

  play(state, played, world) {
    if ('tap' in played) {
      if (state.step === 'shop' || !TAPS[played.tap](state, played.index, world)) return false;
      state.step = 'open';
      return true;
    }
    if (state.step !== 'shop') return false;
    if ('open' in played) {
      open(state);
      return true;
    }
    if (state.upgrades.includes(played.buy) || state.purse < PRICES[played.buy]) return false;
    state.purse -= PRICES[played.buy];
    state.upgrades.push(played.buy);
    world.cue({ kind: 'bought' });
    return true;
  },

  tick(state, world) {
    cook(state, world);
    seatGuests(state, world.rng);
    keepWaiting(state, world);
    if (state.walkouts >= MOST_WALKOUTS) return void (state.step = 'lost');
    if (state.toCome > 0 || state.seats.some(Boolean)) return;
    Object.assign(state, {
      step: state.sitting === SITTINGS - 1 ? 'won' : 'shop',
      sitting: state.sitting + 1,
      pans: [null, null, null, null],
      plates: [null, null, null],
    });
    world.cue({ kind: 'closed' });
  },

  status({ step, takings, walkouts }) {
    const score =
      POINTS.coin * takings + (step === 'won' ? POINTS.guestKept * (MOST_WALKOUTS - walkouts) : 0);
    return {
      phase: step === 'open' ? 'running' : step === 'won' || step === 'lost' ? step : 'waiting',
      score,
    };
  },
};
