import { at, type MatchRules, moves, type Rng } from '@playloft/engine/rules';
import { heightAt, raiseGround, WIDTH } from './ground';
import { flyMissiles, loose, YIELDS } from './missiles';
import {
  type Cart,
  type Crop,
  CROPS,
  type Cue,
  type Duel,
  type Options,
  type Order,
} from './state';

export const FULL_HEALTH = 100;
export const STRIDE = 10;
export const WIDEST_LEAN = 180;
const MOST_TURNS = 40;
const REST_TICKS = 36;

/** Two crops to start with, and another every third level. */
export function cropsAt(level: number): Crop[] {
  return CROPS.slice(0, 3 + Math.floor((level - 1) / 3));
}

export function hasCrop({ stock }: Cart, crop: Crop): boolean {
  return crop === 'turnip' || at(stock, CROPS.indexOf(crop)) > 0;
}

function windAt(level: number, rng: Rng): number {
  const strongest = Math.min(10, Math.floor(level / 2));
  return rng.int(0, 2 * strongest) - strongest;
}

function drive(duel: Duel, way: number): boolean {
  const cart = at(duel.carts, duel.seat);
  const x = cart.x + way * STRIDE;
  const climb = heightAt(duel.ground, x) - heightAt(duel.ground, cart.x);
  const isOwnHalf = Math.abs(x - (duel.seat === 0 ? 0 : WIDTH)) < WIDTH / 2 - 30;
  if (
    way === 0 ||
    cart.fuel === 0 ||
    x < 20 ||
    x > WIDTH - 20 ||
    !isOwnHalf ||
    climb > (cart.build === 'tractor' ? 30 : 15)
  )
    return false;
  Object.assign(cart, { x, fuel: cart.fuel - 1 });
  return true;
}

export const match: MatchRules<Duel, Order, Duel, Cue, Options> = {
  version: 1,
  move: moves.union([
    moves.fields({
      crop: moves.oneOf(CROPS),
      lean: moves.int(-WIDEST_LEAN, WIDEST_LEAN),
      power: moves.int(1, 100),
    }),
    moves.fields({ drive: moves.int(-1, 1) }),
  ]),

  start(rng, { options, level = 1 }) {
    const carts = [rng.int(50, 100), WIDTH - rng.int(50, 100)].map((x, seat): Cart => {
      const build = seat === 0 && options.company === 'alone' ? options.cart : 'barrow';
      const stock = CROPS.map((crop) => (cropsAt(level).includes(crop) ? YIELDS[crop].stock : 0));
      return {
        x,
        build,
        health: FULL_HEALTH,
        fuel: build === 'tractor' ? 24 : 10,
        stock,
        last: { crop: 'turnip', lean: seat === 0 ? 80 : -80, power: 50 },
      };
    });
    return {
      level,
      ground: raiseGround(level, rng),
      carts,
      missiles: [],
      wind: windAt(level, rng),
      seat: 0,
      step: 'aiming',
      restTicks: 0,
      turns: 0,
    };
  },

  toMove: ({ step, seat }) => (step === 'aiming' ? [seat] : []),

  play(duel, seat, order, { cue }) {
    const cart = at(duel.carts, seat);
    if ('drive' in order) {
      if (!drive(duel, order.drive)) return false;
      cue({ kind: 'drove' });
      return true;
    }
    if (!hasCrop(cart, order.crop)) return false;
    cart.stock = cart.stock.map((left, index) =>
      CROPS[index] === order.crop ? Math.max(0, left - 1) : left,
    );
    cart.last = order;
    loose(duel, order);
    Object.assign(duel, { step: 'flying', restTicks: REST_TICKS });
    cue({ kind: 'fired', seat, crop: order.crop });
    return true;
  },

  tick(duel, { rng, cue }) {
    flyMissiles(duel, cue);
    if (duel.missiles.length === 0) duel.restTicks -= 1;
    if (duel.restTicks > 0) return;
    duel.turns += 1;
    if (duel.turns === MOST_TURNS || duel.carts.some(({ health }) => health === 0))
      return void (duel.step = 'over');
    Object.assign(duel, { step: 'aiming', seat: 1 - duel.seat, wind: windAt(duel.level, rng) });
    cue({ kind: 'turn' });
  },

  seenBy: (duel) => duel,
  places: ({ step, carts }) =>
    step === 'over'
      ? carts.map((cart) => (carts.some(({ health }) => health > cart.health) ? 2 : 1))
      : undefined,
};
