/** Points its skis at the next mark, tucks when it can, and turns once each way in the air. */
import { atan2 } from '@playloft/engine/rules';
import { driversOf, FULL_LOCK, type notchOf } from '../kits/racing/wheel';
import { isHazard } from './piste';
import { isIcy, windOn } from './rules';
import { CARVE } from './skier';
import { type Move, SKIERS, type State } from './state';

function pilot(state: State, hand: typeof notchOf): Move {
  const { skier, piste, passed } = state;
  if (skier.height > 0) {
    const isFree = skier.locked.steer === 0 && !skier.locked.tuck;
    return { steer: isFree && skier.spin < 0.45 ? FULL_LOCK : 0, tuck: isFree && skier.flip < 0.4 };
  }
  const mark = piste.features.slice(passed).find(({ kind }) => !isHazard(kind));
  const wanted = mark
    ? atan2(mark.side - skier.side, Math.max(7, 0.8 * (mark.along - skier.along))) -
      windOn(state) / skier.speed
    : 0;
  const heading = wanted + (isIcy(state) ? 1.6 : 0.6) * (wanted - skier.heading);
  const turn = heading / SKIERS[skier.id].carve;
  const tuck = Math.abs(turn) < 1.15 * CARVE.tucked;
  return { steer: hand(turn / CARVE[tuck ? 'tucked' : 'upright']), tuck };
}

export const { bot, shortSighted } = driversOf(pilot, 4);
