/** Goes on its errand, and strikes at whatever comes into reach. */
import { type Bot, minBy, PI, vec } from '@playloft/engine/rules';
import { changeOf, type Input, inputOf } from '../kits/cups/input';
import { wayOn } from './errands';
import { BREEDS } from './foes';
import { spikesRiseIn, tileAt } from './ground';
import { canClear, placeOf, SWORD } from './hero';
import type { Move } from './rules';
import type { Foe, State } from './state';

function inputFor(state: State): Input {
  const place = placeOf(state);
  const gapTo = (foe: Foe): number => vec.distance(foe, state.at) - BREEDS[foe.breed].radius;
  const foe = minBy(place.foes, gapTo);
  const isReady = !state.input.main && state.swingTicks === 0;
  if (foe && gapTo(foe) < SWORD - 0.1) {
    const away = vec.normalize(vec.subtract(state.at, foe));
    const isComing = vec.dot(foe.velocity, away) > 0.05;
    return inputOf(
      isComing ? vec.rotate(away, PI / 2) : gapTo(foe) < 0.8 ? away : { x: 0, y: 0 },
      isReady,
      isComing && !state.input.other,
    );
  }
  const next = wayOn(state);
  const isThreatened = state.shots.some((shot) => vec.distance(shot, state.at) < 1.1);
  const isBarred =
    tileAt(place, next) === 'k' &&
    tileAt(place, state.at) !== 'k' &&
    spikesRiseIn(state.ticks) < 45;
  return inputOf(
    isBarred ? { x: 0, y: 0 } : vec.normalize(vec.subtract(next, state.at)),
    isReady && (isThreatened || canClear(state, tileAt(place, next))),
  );
}

export const bot: Bot<State, Move> = (state) =>
  state.ticks % 5 === 0 ? changeOf(0, state.input, inputFor(state)) : undefined;
