/** What each crop does in the air, and when it lands. */
import { at, clamp, DEGREE, range, vec, type Vec, type World } from '@playloft/engine/rules';
import { meetFixtures, RADII } from './fixtures';
import { BEDROCK, dig, heightAt, slopeAt, WIDTH } from './ground';
import type { Cart, Crop, Cue, Field, Missile, Shot } from './state';

export const CART_RADIUS = 24;
const SKID_TICKS = 22;
const CHARGE = 1.6;
/** Whatever is still in the air by then, as it may be round a moonlet, bursts. */
const MOST_TICKS = 800;
const WIND = 0.0022;

/** The radius of the blast and of the crater, the damage at its heart, and how many a cart carries. */
export const YIELDS: Record<
  Crop,
  { blast: number; crater: number; damage: number; stock: number }
> = {
  turnip: { blast: 34, crater: 17, damage: 18, stock: 0 },
  pumpkin: { blast: 58, crater: 36, damage: 32, stock: 1 },
  peas: { blast: 24, crater: 9, damage: 8, stock: 2 },
  potato: { blast: 38, crater: 20, damage: 26, stock: 2 },
  melon: { blast: 40, crater: 24, damage: 25, stock: 1 },
  corn: { blast: 28, crater: 12, damage: 10, stock: 1 },
  carrot: { blast: 50, crater: 32, damage: 26, stock: 2 },
  mud: { blast: 1, crater: -42, damage: 0, stock: 1 },
  chilli: { blast: 100, crater: 0, damage: 17, stock: 1 },
  beehive: { blast: 30, crater: 8, damage: 19, stock: 1 },
};

export function centreOfCart({ ground }: Field, { x }: Cart): Vec {
  return { x, y: heightAt(ground, x) + 19 };
}

export function velocityOf({ lean, power }: Pick<Shot, 'lean' | 'power'>): Vec {
  return vec.fromAngle((90 - lean / 2) * DEGREE, 1.4 + 0.062 * power);
}

export function loose(field: Field, shot: Shot): void {
  const muzzle = vec.add(centreOfCart(field, at(field.carts, field.seat)), { x: 0, y: 8 });
  field.missiles = (shot.crop === 'peas' ? [-2, -1, 0, 1, 2] : [0]).map((aside) => ({
    ...muzzle,
    crop: shot.crop,
    velocity: velocityOf({ lean: shot.lean, power: shot.power + 1.6 * aside }),
    ticks: 0,
    spent: 0,
  }));
}

function burst(
  field: Field,
  missile: Pick<Missile, 'x' | 'y' | 'crop' | 'isCharged'>,
  cue: World<Cue>['cue'],
): void {
  const { x, y, crop, isCharged } = missile;
  const { blast, crater } = YIELDS[crop];
  const most = YIELDS[crop].damage * (isCharged ? CHARGE : 1);
  cue({ kind: 'burst', crop, at: { x, y } });
  field.carts.forEach((cart, seat) => {
    const nearness =
      1 - Math.max(0, vec.distance({ x, y }, centreOfCart(field, cart)) - CART_RADIUS) / blast;
    const damage = Math.min(
      cart.health,
      Math.round(most * clamp(nearness, 0, 1) * (cart.build === 'haywain' ? 0.85 : 1)),
    );
    cart.health -= damage;
    if (damage > 0) cue({ kind: 'hurt', seat, by: field.seat, damage, crop });
  });
  dig(field.ground, { x, y }, crater);
  const keg = field.fixtures.find(
    (one) => one.kind === 'keg' && vec.distance(one, missile) < RADII.keg + 8,
  );
  if (!keg) return;
  field.fixtures = field.fixtures.filter((fixture) => fixture !== keg);
  burst(field, { ...keg, crop: 'pumpkin', isCharged: true }, cue);
}

/** True while it goes on. */
function meetGround({ ground, isIcy }: Field, missile: Missile): boolean {
  const { crop, velocity } = missile;
  const slope = slopeAt(ground, missile.x);
  missile.spent += 1;
  if (crop === 'carrot') return missile.spent < 16 && missile.y > BEDROCK;
  missile.y = heightAt(ground, missile.x);
  if (crop !== 'potato') {
    missile.velocity = { x: 0.985 * velocity.x - 0.09 * slope, y: -4 };
    return missile.spent < (crop === 'melon' ? 110 : isIcy ? SKID_TICKS : 0);
  }
  const normal = vec.normalize({ x: -slope, y: 1 });
  missile.velocity = vec.scale(
    vec.subtract(velocity, vec.scale(normal, 2 * Math.min(0, vec.dot(velocity, normal)))),
    0.6,
  );
  return missile.spent < 3;
}

function flyOne(field: Field, missile: Missile, cue: World<Cue>['cue']): Missile[] {
  const { crop, velocity } = missile;
  const wasRising = velocity.y > 0;
  const isWindproof = crop === 'beehive' || missile.spent > 0;
  velocity.x += isWindproof
    ? 0
    : WIND * field.wind * (at(field.carts, field.seat).build === 'vane' ? 0.5 : 1);
  velocity.y -= field.gravity;
  if (crop === 'beehive' && !wasRising)
    velocity.x += clamp(
      0.002 * (at(field.carts, 1 - field.seat).x - missile.x - 18 * velocity.x),
      -0.07,
      0.07,
    );
  Object.assign(missile, vec.add(missile, velocity), { ticks: missile.ticks + 1 });
  if (crop === 'corn' && !missile.isPopped && wasRising && velocity.y <= 0)
    return range(6).map((kernel) => ({
      ...missile,
      velocity: { x: velocity.x + 0.3 * (kernel - 2.5), y: -0.01 },
      isPopped: true,
    }));
  const fate = meetFixtures(field, missile, cue);
  if (fate === 'vanishes' || missile.x < -30 || missile.x > WIDTH + 30) return [];
  const hitsCart = field.carts.some(
    (cart, seat) =>
      (seat !== field.seat || missile.ticks > 30) &&
      vec.distance(missile, centreOfCart(field, cart)) < CART_RADIUS,
  );
  const isStopped = hitsCart || fate === 'bursts' || missile.ticks > MOST_TICKS;
  if (!isStopped && (missile.y > heightAt(field.ground, missile.x) || meetGround(field, missile)))
    return [missile];
  burst(field, missile, cue);
  return [];
}

export function flyMissiles(field: Field, cue: World<Cue>['cue']): void {
  field.missiles = field.missiles.flatMap((missile) => flyOne(field, missile, cue));
}
