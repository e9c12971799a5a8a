/** A driver with a person's limits, against whom the rivals are tuned. */
import { at, type Bot, clone, vec } from '@playloft/engine/rules';
import { courseOf } from './course';
import { canFire } from './items';
import { pilot } from './pilot';
import { isHome } from './race';
import type { Move } from './rules';
import { FULL_LOCK, type Kart, PLAYER, type State } from './state';

const REACTION_TICKS = 15;
/** The shortest press of a key. */
const PRESS_TICKS = 8;

/**
 * She has only keys, and sees her kart as it was a quarter of a second ago. She allows for how far
 * it has gone since, but only roughly for how far it has turned. A newcomer never drifts.
 */
export function createPerson(skill: 'newcomer' | 'practised'): Bot<State, Move> {
  const isPractised = skill === 'practised';
  const style = {
    pace: 1,
    lane: 0,
    drifts: isPractised,
    takesCut: false,
    sight: isPractised ? 30 : 0,
  };
  const misjudges = isPractised ? 0.06 : 0.16;
  const memory: Kart[] = [];

  return ({ stage, race }, rng) => {
    const kart = at(race.karts, PLAYER);
    if (stage === 'grid') return { press: 'start' };
    if (race.ticks <= 0) memory.length = 0;
    if (race.ticks <= 0 || isHome(race, kart)) return undefined;
    if (memory.push(clone(kart)) > REACTION_TICKS) memory.shift();
    if (race.ticks % PRESS_TICKS !== 0) {
      return canFire(kart) && rng.chance(0.01) ? { press: 'item' } : undefined;
    }
    const seen = at(memory, 0);
    const gone = (seen.speed * REACTION_TICKS) / 60;
    const turned =
      vec.angleOf(vec.fromAngle(kart.heading - seen.heading)) * (isPractised ? 0.9 : 0.5);
    const error = turned + rng.range(-misjudges, misjudges);
    const guess = {
      ...seen,
      ...vec.add(seen, vec.fromAngle(seen.travel + turned / 2, gone)),
      along: seen.along + gone,
      heading: seen.heading + error,
      travel: seen.travel + error,
      drift: kart.drift,
    };
    const { steer, drift } = pilot(race, guess, courseOf(race.track), style);
    return { steer: Math.abs(steer) < 2 ? 0 : Math.sign(steer) * FULL_LOCK, drift, brake: false };
  };
}
