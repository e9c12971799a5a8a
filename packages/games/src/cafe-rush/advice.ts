/** The most useful thing to do next, for the bot and for a newcomer's first guests. */
import { range } from '@playloft/engine/rules';
import { hasTopping, isSameDish } from './days';
import { BURNT, isPanInUse, type Station } from './kitchen';
import type { Dish, State } from './state';

export type Tap = { tap: Station; index: number };

function canBecome(dish: Dish, wanted: Dish): boolean {
  return dish.base === wanted.base && (dish.toppings & ~wanted.toppings) === 0;
}

export function nextTap(state: State): Tap | undefined {
  const { plates, pans, brew } = state;
  const guests = state.seats
    .flatMap((guest) => guest ?? [])
    .toSorted((a, b) => a.patience - b.patience);
  const wanted = guests.flatMap(({ dishes }) => dishes);
  const tap = (station: Station, index = 0): Tap => ({ tap: station, index });
  const ready = plates.findIndex((dish) => dish && wanted.some((one) => isSameDish(one, dish)));
  if (ready >= 0) return tap('plate', ready);
  if (brew !== 0 && (brew === null || brew === 1) && guests.some(({ wantsDrink }) => wantsDrink))
    return tap('drink');

  const owed = (base: number): number =>
    wanted.filter((dish) => dish.base === base).length -
    plates.filter((dish) => dish?.base === base).length;
  const cooking = (base: number): number =>
    pans.filter((cooked, pan) => cooked !== null && pan % 2 === base).length;
  const idle = pans.findIndex(
    (cooked, pan) =>
      isPanInUse(state, pan) &&
      (cooked === null ? owed(pan % 2) > cooking(pan % 2) : cooked >= BURNT),
  );
  if (idle >= 0) return tap('pan', idle);
  for (const [plate, dish] of plates.entries()) {
    if (!dish) continue;
    const goal = wanted.find((one) => canBecome(dish, one));
    if (!goal && plates.includes(null)) continue;
    if (state.plate !== plate) return tap('plate', plate);
    return goal
      ? tap(
          'topping',
          range(3).find((topping) => hasTopping(goal, topping) && !hasTopping(dish, topping)),
        )
      : tap('bin');
  }
  const done = pans.findIndex((cooked) => cooked !== null && cooked >= 1);
  return done >= 0 && plates.includes(null) ? tap('pan', done) : undefined;
}
