/** Keeps to the middle of the street, skids round sharp corners, and cuts through parks unless it has a cake. */
import { at, vec, wrapAngle } from '@playloft/engine/rules';
import { driversOf, type notchOf } from '../kits/racing/wheel';
import { routeNow } from './route';
import type { Move, State } from './state';
import { townOf } from './town';

function pilot(state: State, hand: typeof notchOf): Move {
  const { cab, ride, level } = state;
  const shortCuts = ride?.taste === 'cake' ? [] : townOf(level).parks;
  const turn = wrapAngle(
    vec.angleOf(vec.subtract(at(routeNow(state, shortCuts), 0), cab)) - cab.heading,
  );
  return { steer: hand(2.4 * turn - 0.2 * cab.wheel), skid: Math.abs(turn) > 0.95, brake: false };
}

export const { bot, shortSighted } = driversOf(pilot, 8);
