/** The player's guns, and what their bolts do. */
import { at, PI, range, type Rng, vec, type World } from '@playloft/engine/rules';
import { classOf } from './enemies';
import { FORMATIONS } from './formations';
import {
  type Bolt,
  type Cue,
  type Enemy,
  type Gift,
  isOnField,
  MOST_HEARTS,
  MOST_POWER,
  type State,
  waveOf,
  type Weapon,
  WEAPONS,
} from './state';

const BOLT_SPEED = 10;
const BOLT_RADIUS = 5;
const RELOAD_TICKS: Record<Weapon, number> = { pulse: 11, spread: 15, lance: 16 };
const WAVE_BONUS = 100;

function boltsOf({ weapon, power, ship }: State): Bolt[] {
  const count = weapon === 'lance' ? 1 : weapon === 'pulse' ? power : power + 1;
  return range(count).map((index) => {
    const side = index - (count - 1) / 2;
    const velocity = vec.fromAngle(-PI / 2 + (weapon === 'spread' ? side * 0.13 : 0), BOLT_SPEED);
    return {
      x: ship.x + side * (weapon === 'pulse' ? 11 : 4),
      y: ship.y - 16,
      velocity,
      weapon,
      damage: weapon === 'lance' ? power + 1.5 : 1.2,
      pierced: [],
    };
  });
}

function giftFor(state: State, rng: Rng): Gift {
  if (state.hearts < MOST_HEARTS && rng.chance(0.35)) return 'heart';
  return state.power === MOST_POWER && rng.chance(0.4) ? 'nova' : rng.pick(WEAPONS);
}

export function damage(state: State, enemy: Enemy, amount: number, { rng, cue }: World<Cue>): void {
  if (enemy.hull <= 0) return;
  enemy.hull -= amount;
  enemy.hitAt = state.ticks;
  if (enemy.hull > 0) return;
  const { ships } = FORMATIONS[waveOf(state, enemy)[1]];
  const spot = { x: enemy.x, y: enemy.y };
  state.kills[enemy.wave] = at(state.kills, enemy.wave) + 1;
  const wholeWave = state.kills[enemy.wave] === ships && ships > 1;
  const points = classOf(enemy.kind).points + (wholeWave ? WAVE_BONUS : 0);
  state.points += points;
  // A player who misses formations still needs a way back to strength.
  if (wholeWave || (state.power === 1 && state.kills[enemy.wave] === 3))
    state.gifts.push({ ...spot, gift: giftFor(state, rng) });
  cue({ kind: 'destroyed', at: spot, enemy: enemy.kind, points, wholeWave });
}

export function advanceBolts(state: State, world: World<Cue>): void {
  if (state.ticks % RELOAD_TICKS[state.weapon] === 0) {
    state.bolts.push(...boltsOf(state));
    world.cue({ kind: 'fired' });
  }
  state.bolts = state.bolts.filter((bolt) => {
    bolt.x += bolt.velocity.x;
    bolt.y += bolt.velocity.y;
    const enemy = state.enemies.find(
      (one) =>
        one.hull > 0 &&
        vec.distance(one, bolt) < classOf(one.kind).radius + BOLT_RADIUS &&
        !bolt.pierced.includes(one.id),
    );
    if (!enemy) return isOnField(bolt);
    damage(state, enemy, bolt.damage, world);
    bolt.pierced.push(enemy.id);
    return bolt.weapon === 'lance';
  });
}
