/** A computer fights with the same stick and buttons as a person, and sees a blow only after a while. */
import { at, lerp, type Rng } from '@playloft/engine/rules';
import { knownBy } from '../kits/arcade/arrivals';
import { type Input, inputOf } from '../kits/cups/input';
import { isLow } from './fighting';
import type { State } from './state';
import { blowOf, isBlow, skillAt, STYLES } from './styles';
import { type Art, ARTS } from './twists';

const DOWN = 1;

export function inputFor(
  { fighters }: State,
  seat: number,
  level: number,
  rng: Rng,
  skill = skillAt(level),
): Input {
  const knows = (art: Art): boolean => knownBy(ARTS, level).includes(art);
  const [own, other] = [at(fighters, seat), at(fighters, 1 - seat)];
  const gap = Math.abs(other.x - own.x);
  const { reach } = STYLES[own.style];
  const hold = (forward: number, y = 0, main = false, guard = false): Input =>
    inputOf({ x: forward * own.facing, y }, main, guard);
  if (own.input.main) return { ...own.input, main: false };
  if (own.act !== 'free' && own.act !== 'guard') return hold(0);

  const threat = isBlow(other.act) ? blowOf(other.style, other.act) : undefined;
  const isSeen = other.actTicks >= lerp(24, 9, skill);
  if (
    threat &&
    other.actTicks < threat.windUp &&
    gap < threat.reach + 8 &&
    (own.act === 'guard' || (isSeen && rng.chance(lerp(0.03, 0.4, skill))))
  )
    return hold(0, isSeen ? DOWN * Number(other.act === 'sweep') : Number(isLow(own)), false, true);
  const isOpen =
    other.act === 'reeling' || (threat !== undefined && other.actTicks > threat.windUp);
  if (isOpen && knows('counter') && gap < reach && rng.chance(lerp(0.01, 0.3, skill)))
    return hold(other.act === 'reeling' && other.stunTicks > 30 ? 1 : 0, 0, true);
  if (own.act === 'guard' && rng.chance(0.93)) return own.input;
  if (own.y > 0) return hold(1, 0, own.velocity.y < 0 && gap < reach);
  if (other.act === 'down') return hold(gap > reach ? 1 : 0);

  if (gap < reach * 1.04 && rng.chance(lerp(0.014, 0.06, skill))) {
    if (other.act === 'guard' && knows('reading') && rng.chance(skill))
      return gap < 50 && knows('throw')
        ? hold(0, 0, true, true)
        : hold(Number(isLow(other)), DOWN * Number(!isLow(other)), true);
    return rng.pick([
      hold(0, 0, true),
      hold(0, 0, true),
      hold(1, 0, true),
      hold(0, knows('sweep') ? DOWN : 0, true),
    ]);
  }
  if (gap < STYLES[other.style].reach + 6 && rng.chance(0.035 * skill))
    return hold(0, 0, false, true);
  if (gap > reach && gap < reach + 50 && knows('dive') && rng.chance(0.006 * skill))
    return hold(1, -1);
  return gap > reach * 0.95 ? hold(1) : hold(gap < reach * 0.6 && knows('footwork') ? -1 : 0);
}
