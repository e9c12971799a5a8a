/** Drives as the best rival would, and touches the controls ten times a second. */
import { at, type Bot } from '@playloft/engine/rules';
import { courseOf } from './course';
import { pilot, wantsToFire } from './pilot';
import { EXPERT, isHome } from './race';
import { isSteeredSo, type Move } from './rules';
import { PLAYER, type State } from './state';

const THINK_EVERY_TICKS = 6;
const REV_AT_TICK = -30;

export const bot: Bot<State, Move> = ({ stage, race }) => {
  if (stage === 'grid') return { press: 'start' };
  const kart = at(race.karts, PLAYER);
  const course = courseOf(race.track);
  if (race.ticks === REV_AT_TICK) return { steer: 0, drift: true, brake: false };
  if (race.ticks <= 0 || isHome(race, kart)) return undefined;
  if (race.ticks % THINK_EVERY_TICKS !== 0) {
    return wantsToFire(race, kart, course) ? { press: 'item' } : undefined;
  }
  const controls = pilot(race, kart, course, EXPERT);
  return isSteeredSo(race, controls) ? undefined : controls;
};
