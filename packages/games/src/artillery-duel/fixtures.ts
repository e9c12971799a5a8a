/** Where the county's hazards stand, and what each does to a throw. */
import { at, clamp, type Rng, vec, type World } from '@playloft/engine/rules';
import type { Hazard } from './farms';
import { heightAt, WIDTH } from './ground';
import { CROPS, type Cue, type Field, type Fixture, type Missile } from './state';

export const RADII: Record<Fixture['kind'], number> = {
  snowman: 22,
  balloon: 22,
  windmill: 44,
  keg: 13,
  geyser: 30,
  thundercloud: 38,
  crows: 27,
  moonlet: 18,
};
export const MILL_HEIGHT = 70;
export const BALLOON_HEALTH = 20;
const ADRIFT: readonly Hazard[] = ['balloon', 'thundercloud', 'crows'];
/** One of these stands before each cart: how far off, and how high its middle is. */
const POSTS: Partial<Record<Hazard, { gap: number; rise: number }>> = {
  keg: { gap: 54, rise: 10 },
  snowman: { gap: 66, rise: 38 },
};
const MOONLET_PULL = 260;
const SINKING_DEPTH = 24;

function aloft(kind: Fixture['kind'], { ground }: Field, rng: Rng): Fixture {
  const x = rng.int(170, WIDTH - 170);
  return { kind, x, y: Math.max(heightAt(ground, x) + 45, rng.int(150, 240)) };
}

export function raiseFixtures(hazards: readonly Hazard[], field: Field, rng: Rng): Fixture[] {
  const grounded = (kind: Fixture['kind'], x: number, rise = 0): Fixture => ({
    kind,
    x,
    y: heightAt(field.ground, x) + rise,
  });
  return hazards.flatMap((kind) => {
    if (kind === 'ice' || kind === 'flood' || kind === 'nets' || kind === 'lightness') return [];
    const post = POSTS[kind];
    if (post)
      return field.carts.map(({ x }) =>
        grounded(kind, x + post.gap * Math.sign(WIDTH / 2 - x), post.rise),
      );
    if (kind === 'windmill' || kind === 'geyser')
      return grounded(kind, WIDTH / 2 + rng.int(-30, 30), kind === 'windmill' ? MILL_HEIGHT : 0);
    return aloft(kind, field, rng);
  });
}

/** Between turns, what floats moves on, and what stands settles into craters. */
export function shiftFixtures(field: Field, rng: Rng): void {
  field.fixtures = field.fixtures.map((fixture) => {
    if (ADRIFT.includes(fixture.kind)) return aloft(fixture.kind, field, rng);
    const post = POSTS[fixture.kind];
    return post ? { ...fixture, y: heightAt(field.ground, fixture.x) + post.rise } : fixture;
  });
}

function claimBalloon(field: Field, balloon: Fixture): void {
  const cart = at(field.carts, field.seat);
  cart.health = Math.min(cart.mostHealth, cart.health + BALLOON_HEALTH);
  cart.stock = cart.stock.map((left, index) => left + Number(CROPS[index] === 'pumpkin'));
  field.fixtures = field.fixtures.filter((fixture) => fixture !== balloon);
}

/** It says what becomes of the missile, if it does not fly on. */
export function meetFixtures(
  field: Field,
  missile: Missile,
  cue: World<Cue>['cue'],
): 'bursts' | 'vanishes' | undefined {
  const { x, y, velocity } = missile;
  const report = (fixture: Fixture['kind'] | 'water' | 'net'): void =>
    cue({ kind: 'met', fixture, at: { x, y } });
  if (field.water > 0 && y < field.water - SINKING_DEPTH) {
    report('water');
    return 'vanishes';
  }
  if (field.hasNets && x !== clamp(x, 0, WIDTH) && velocity.x * (x - WIDTH / 2) > 0) {
    velocity.x *= -0.8;
    report('net');
  }
  for (const fixture of field.fixtures) {
    const { kind } = fixture;
    const gap = vec.distance(fixture, missile);
    if (kind === 'geyser' && Math.abs(x - fixture.x) < RADII.geyser && velocity.y < 4)
      velocity.y += 0.13;
    if (kind === 'moonlet' && gap > RADII.moonlet) {
      const pull = MOONLET_PULL / (gap * Math.max(3600, gap * gap));
      Object.assign(velocity, vec.add(velocity, vec.scale(vec.subtract(fixture, missile), pull)));
    }
    const isTower =
      (kind === 'windmill' || kind === 'snowman') && y < fixture.y && Math.abs(x - fixture.x) < 16;
    if (kind === 'geyser' || (gap > RADII[kind] && !isTower)) continue;
    if (kind === 'windmill' || kind === 'keg' || kind === 'moonlet') return 'bursts';
    if (kind === 'thundercloud' && missile.isCharged) continue;
    report(kind);
    if (kind === 'snowman') field.fixtures = field.fixtures.filter((one) => one !== fixture);
    if (kind === 'crows' || kind === 'snowman') return 'vanishes';
    if (kind === 'balloon') claimBalloon(field, fixture);
    else missile.isCharged = true;
  }
  return undefined;
}
