/** Footwork, blows and guards. */
import { at, clamp, lerp, type World } from '@playloft/engine/rules';
import { FULL_LEAN } from '../kits/cups/input';
import { type Ring, ringOf } from './ring';
import type { Act, Blow, Cue, Fighter, State } from './state';
import { blowOf, isBlow, STYLES } from './styles';
import { has } from './twists';

const WALK = 2.1;
const JUMP = 7.6;
/** The share of a blow that a giant feels. */
const GIANTS_SHARE = 0.7;
const BODY = 30;
const PARRY_TICKS = 9;

export function begin(fighter: Fighter, act: Act, stunTicks = 0): void {
  Object.assign(fighter, { act, actTicks: 0, stunTicks });
}

export function isLow({ input, y }: Fighter): boolean {
  return y === 0 && input.leanY > 1;
}

function blowFor(fighter: Fighter): Blow {
  if (fighter.y > 0) return 'dive';
  if (fighter.input.other) return 'throw';
  if (isLow(fighter)) return 'sweep';
  if (fighter.input.leanX * fighter.facing < 2) return 'quick';
  return fighter.ink === 1 ? 'flourish' : 'heavy';
}

function choose(fighter: Fighter, other: Fighter, ring: Ring, { cue }: World<Cue>): void {
  const { input, act } = fighter;
  if (fighter.y === 0 && other.x !== fighter.x) fighter.facing = Math.sign(other.x - fighter.x);
  if (fighter.queuedTicks > 0) {
    const blow = blowFor(fighter);
    begin(fighter, blow);
    Object.assign(fighter, { queuedTicks: 0, ink: blow === 'flourish' ? 0 : fighter.ink });
    return cue({ kind: 'swung', blow });
  }
  if (fighter.y > 0) return;
  if (input.other !== (act === 'guard')) begin(fighter, input.other ? 'guard' : 'free');
  if (input.other && act !== 'guard')
    Object.assign(fighter, { canParry: fighter.guardTicks > 30, guardTicks: 0 });
  const isRooted = input.other || isLow(fighter);
  const pace = WALK * STYLES[fighter.style].pace * (input.leanX * fighter.facing < 0 ? 0.75 : 1);
  fighter.velocity.x = lerp(
    fighter.velocity.x,
    isRooted ? 0 : (pace * input.leanX) / FULL_LEAN,
    ring.footing,
  );
  if (!isRooted && input.leanY < -1) fighter.velocity.y = JUMP;
}

export function moveFighter(fighter: Fighter, other: Fighter, ring: Ring, world: World<Cue>): void {
  const { act, velocity } = fighter;
  fighter.actTicks += 1;
  fighter.guardTicks += 1;
  if (act === 'free' || act === 'guard') choose(fighter, other, ring, world);
  else if (fighter.y === 0) velocity.x *= ring.sliding;
  const lasts = isBlow(act)
    ? blowOf(fighter.style, act).windUp + blowOf(fighter.style, act).recovery
    : fighter.stunTicks;
  if (act !== 'free' && act !== 'guard' && fighter.actTicks >= lasts && fighter.health > 0)
    begin(fighter, 'free');
  fighter.queuedTicks = Math.max(0, fighter.queuedTicks - 1);
  velocity.y -= ring.gravity;
  fighter.y = Math.max(0, fighter.y + velocity.y);
  if (fighter.y === 0) velocity.y = 0;
  const gap = fighter.x - other.x;
  const shove =
    Math.abs(gap) < BODY && Math.abs(fighter.y - other.y) < 55
      ? (gap === 0 ? -fighter.facing : Math.sign(gap)) * (BODY - Math.abs(gap)) * 0.5
      : 0;
  fighter.x = clamp(fighter.x + velocity.x + shove + ring.drift, -ring.halfFloor, ring.halfFloor);
}

/** A sweep goes under a high guard, a heavy blow or a dive over a low one, and a throw through both. */
function outcomeOn(target: Fighter, blow: Blow): 'hit' | 'blocked' | 'parried' {
  const isCovered = blow === 'quick' || isLow(target) === (blow === 'sweep');
  if (target.act !== 'guard' || blow === 'throw' || !isCovered) return 'hit';
  return target.canParry && target.guardTicks <= PARRY_TICKS ? 'parried' : 'blocked';
}

/** The blow that she lands in this tick, if any. */
export function landing(fighter: Fighter, target: Fighter): Blow | undefined {
  const { act, style, actTicks, facing } = fighter;
  if (!isBlow(act) || actTicks !== blowOf(style, act).windUp || target.act === 'down')
    return undefined;
  const ahead = (target.x - fighter.x) * facing;
  const isLevel =
    act === 'sweep' || act === 'throw' ? target.y < 12 : Math.abs(target.y - fighter.y) < 85;
  return ahead > -10 &&
    ahead <= blowOf(style, act).reach &&
    isLevel &&
    (act !== 'throw' || target.act !== 'reeling')
    ? act
    : undefined;
}

export function isGiant({ level, people }: State, seat: number): boolean {
  return seat >= people && has(level, 'giant');
}

/** It gives the damage done. */
export function land(state: State, seat: number, blow: Blow, { cue }: World<Cue>): number {
  const [fighter, target] = [at(state.fighters, seat), at(state.fighters, 1 - seat)];
  const outcome = outcomeOn(target, blow);
  const full = Math.round(
    blowOf(fighter.style, blow).damage * (isGiant(state, 1 - seat) ? GIANTS_SHARE : 1),
  );
  const damage = Math.min(
    target.health,
    outcome === 'hit' ? full : outcome === 'blocked' ? Math.floor(full / 6) : 0,
  );
  const isFloored =
    outcome === 'hit' &&
    (damage === target.health || (blow !== 'quick' && blow !== 'heavy' && blow !== 'dive'));
  const push = outcome === 'parried' ? 0 : 2.4 + full / 5;
  target.health -= damage;
  target.velocity = {
    x: fighter.facing * push * (isFloored ? 0.45 : 1),
    y: isFloored ? 4.6 : target.velocity.y,
  };
  // With her back to the wall, it is the attacker who gives ground.
  if (Math.abs(target.x) > ringOf(state).halfFloor - 12)
    fighter.velocity.x = -fighter.facing * push;
  if (outcome === 'hit') begin(target, isFloored ? 'down' : 'reeling', isFloored ? 62 : 10 + full);
  if (outcome === 'parried') begin(fighter, 'reeling', 46);
  target.ink = Math.min(1, target.ink + (outcome === 'parried' ? 0.35 : damage / 110));
  if (blow !== 'flourish') fighter.ink = Math.min(1, fighter.ink + damage / 90);
  state.freezeTicks = outcome === 'blocked' ? 3 : 4 + Math.floor(full / 5);
  cue({
    kind: 'met',
    seat,
    blow,
    outcome,
    at: { x: target.x - 12 * fighter.facing, y: target.y + (blow === 'sweep' ? 14 : 66) },
  });
  return damage;
}
