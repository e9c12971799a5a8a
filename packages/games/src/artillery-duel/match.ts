import { at, type MatchRules, moves, type Rng, type World } from '@playloft/engine/rules';
import { hazardsAt, isChampionAt, roundsToWin } from './farms';
import { raiseFixtures, shiftFixtures } from './fixtures';
import { heightAt, raiseGround, WIDTH } from './ground';
import { flyMissiles, loose, YIELDS } from './missiles';
import {
  type Cart,
  type Crop,
  CROPS,
  type Cue,
  type Duel,
  type Field,
  type Options,
  type Order,
} from './state';

export const FULL_HEALTH = 100;
const CHAMPION_HEALTH = 130;
const GRAVITY = { usual: 0.075, light: 0.045 };
/** How far below the lower cart the flood begins, how far it rises a turn, and its harm. */
const FLOOD = { margin: 16, rise: 2, damage: 7 };
const STRIDE = 10;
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

export function canDrive({ carts, seat, ground }: Field, way: number): boolean {
  const cart = at(carts, seat);
  const x = cart.x + way * STRIDE;
  const climb = heightAt(ground, x) - heightAt(ground, cart.x);
  const fromOwnEnd = seat === 0 ? x : WIDTH - x;
  const isOwnHalf = fromOwnEnd >= 20 && fromOwnEnd < WIDTH / 2 - 30;
  return way !== 0 && cart.fuel > 0 && isOwnHalf && climb <= (cart.build === 'tractor' ? 30 : 15);
}

export function isFlooded({ ground, water }: Field, { x, build }: Cart): boolean {
  return build !== 'punt' && heightAt(ground, x) < water;
}

/** Whoever has just thrown from the water pays for it, and then the water rises. */
function flood(duel: Duel, cue: World<Cue>['cue']): void {
  const cart = at(duel.carts, duel.seat);
  const damage = isFlooded(duel, cart) ? Math.min(cart.health, FLOOD.damage) : 0;
  cart.health -= damage;
  if (damage > 0) cue({ kind: 'soaked', seat: duel.seat, damage });
  if (duel.water > 0) duel.water += FLOOD.rise;
}

function postsFor(rng: Rng): number[] {
  return [rng.int(50, 100), WIDTH - rng.int(50, 100)];
}

function layField(level: number, carts: Cart[], seat: number, rng: Rng): Field {
  const hazards = hazardsAt(level);
  const ground = raiseGround(level, rng);
  const lowest = Math.min(...carts.map(({ x }) => heightAt(ground, x)));
  const field: Field = {
    ground,
    carts,
    missiles: [],
    wind: windAt(level, rng),
    gravity: hazards.includes('lightness') ? GRAVITY.light : GRAVITY.usual,
    water: hazards.includes('flood') ? lowest - FLOOD.margin : 0,
    hasNets: hazards.includes('nets'),
    isIcy: hazards.includes('ice'),
    fixtures: [],
    seat,
  };
  return { ...field, fixtures: raiseFixtures(hazards, field, rng) };
}

/** A drawn round counts for both. Whoever lost throws first in the next. */
function endRound(duel: Duel, { rng, cue }: World<Cue>): void {
  const { level, carts } = duel;
  const soundest = Math.max(...carts.map(({ health }) => health));
  const winner = carts.findIndex(({ health }) => health === soundest);
  duel.rounds = carts.map(
    ({ health }, seat) => at(duel.rounds, seat) + Number(health === soundest),
  );
  if (duel.rounds.includes(roundsToWin(level))) return void (duel.step = 'over');
  const mended = postsFor(rng).map((x, seat) => ({
    ...at(carts, seat),
    x,
    health: at(carts, seat).mostHealth,
  }));
  Object.assign(duel, layField(level, mended, 1 - winner, rng), { step: 'aiming', turns: 0 });
  cue({ kind: 'round', seat: winner });
  cue({ kind: 'turn' });
}

export const match: MatchRules<Duel, Order, Duel, Cue, Options> = {
  version: 3,
  move: moves.union([
    moves.fields({
      crop: moves.oneOf(CROPS),
      lean: moves.int(-WIDEST_LEAN, WIDEST_LEAN),
      power: moves.int(1, 100),
    }),
    moves.fields({ drive: moves.int(-1, 1) }),
  ]),

  start(rng, { options, level = 1 }) {
    const carts = postsFor(rng).map((x, seat): Cart => {
      const build = seat === 0 && options.company === 'alone' ? options.cart : 'barrow';
      const stock = CROPS.map((crop) => (cropsAt(level).includes(crop) ? YIELDS[crop].stock : 0));
      const isArmoured = seat === 1 && options.company === 'alone' && isChampionAt(level);
      const health = isArmoured ? CHAMPION_HEALTH : FULL_HEALTH;
      return {
        x,
        build,
        health,
        mostHealth: health,
        fuel: build === 'tractor' ? 24 : 10,
        stock,
        last: { crop: 'turnip', lean: seat === 0 ? 80 : -80, power: 50 },
      };
    });
    return {
      ...layField(level, carts, 0, rng),
      level,
      step: 'aiming',
      restTicks: 0,
      turns: 0,
      rounds: [0, 0],
    };
  },

  toMove: ({ step, seat }) => (step === 'aiming' ? [seat] : []),

  play(duel, seat, order, { cue }) {
    const cart = at(duel.carts, seat);
    if ('drive' in order) {
      if (!canDrive(duel, order.drive)) return false;
      Object.assign(cart, { x: cart.x + order.drive * STRIDE, fuel: cart.fuel - 1 });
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
    if (duel.carts.every(({ health }) => health > 0)) flood(duel, cue);
    if (duel.turns === MOST_TURNS || duel.carts.some(({ health }) => health === 0))
      return endRound(duel, { rng, cue });
    Object.assign(duel, { step: 'aiming', seat: 1 - duel.seat, wind: windAt(duel.level, rng) });
    shiftFixtures(duel, rng);
    cue({ kind: 'turn' });
  },

  seenBy: (duel) => duel,
  places: ({ step, rounds }) =>
    step === 'over' ? rounds.map((won) => (won < Math.max(...rounds) ? 2 : 1)) : undefined,
};
