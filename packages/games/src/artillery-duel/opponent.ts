/** A rival finds a throw for a turnip, tries her other crops on it, and then misses a little. */
import {
  at,
  clamp,
  lerp,
  maxBy,
  type Opponent,
  type Rng,
  type Strength,
} from '@playloft/engine/rules';
import { missBy } from '../kits/cups/tour';
import { BALLOON_HEALTH } from './fixtures';
import { heightAt } from './ground';
import { canDrive, hasCrop, isFlooded } from './match';
import { flyMissiles, loose } from './missiles';
import { CROPS, type Duel, type Field, type Order, type Shot } from './state';

const SKILLS: Record<Strength, number> = { easy: 0, medium: 0.5, hard: 1 };

/** A throw that meets one of these goes no further. */
const ENDINGS = ['water', 'crows', 'snowman'];

function imagine(field: Field, shot: Shot): { landing: number; worth: number } {
  const copy = {
    ...field,
    ground: [...field.ground],
    carts: field.carts.map((cart) => ({ ...cart })),
  };
  let [landing, worth] = [shot.lean > 0 ? Infinity : -Infinity, 0];
  loose(copy, shot);
  while (copy.missiles.length > 0) {
    flyMissiles(copy, (cue) => {
      if (cue.kind === 'burst' || (cue.kind === 'met' && ENDINGS.includes(cue.fixture)))
        landing = cue.at.x;
      if (cue.kind === 'met' && cue.fixture === 'balloon') worth += BALLOON_HEALTH;
      if (cue.kind === 'hurt') worth += cue.seat === field.seat ? -cue.damage : cue.damage;
    });
  }
  return { landing, worth };
}

function turnipAt(field: Field, lean: number): Shot {
  const { x } = at(field.carts, 1 - field.seat);
  let [low, high] = [10, 100];
  while (high - low > 1) {
    const power = Math.floor((low + high) / 2);
    if ((imagine(field, { crop: 'turnip', lean, power }).landing - x) * lean > 0) high = power;
    else low = power;
  }
  return { crop: 'turnip', lean, power: high };
}

export function orderOf(duel: Duel, skill: number, rng: Rng): Order {
  const cart = at(duel.carts, duel.seat);
  const way = duel.seat === 0 ? 1 : -1;
  const riseTo = (drive: number): number =>
    heightAt(duel.ground, cart.x + 10 * drive) - heightAt(duel.ground, cart.x);
  const drive = [way, -way].find((one) => canDrive(duel, one) && riseTo(one) > 2);
  if (drive && isFlooded(duel, cart)) return { drive };
  const leans = [
    rng.int(36, 56),
    rng.int(64, 90),
    ...(duel.fixtures.length > 0 ? [rng.int(22, 34)] : []),
  ];
  const throws = leans.map((lean) => turnipAt(duel, way * lean));
  const crops = CROPS.filter(
    (crop) => hasCrop(cart, crop) && (crop === 'turnip' || rng.chance(0.3 + 0.7 * skill)),
  );
  const shots = throws.flatMap((shot) => crops.map((crop) => ({ ...shot, crop })));
  const best = maxBy(shots, (shot) => imagine(duel, shot).worth) ?? cart.last;
  // Like a person, she gets her eye in.
  const spread = lerp(11, 1.1, Math.sqrt(skill)) * (0.7 + 1.4 / (2 + duel.turns / 2));
  return { ...best, power: clamp(Math.round(best.power + missBy(spread, rng)), 1, 100) };
}

export const opponent: Opponent<Duel, Order> = (duel, strength, rng) =>
  orderOf(duel, SKILLS[strength], rng);
