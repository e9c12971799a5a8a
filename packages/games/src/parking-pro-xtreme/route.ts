/**
 * A route is a way through a lot, written as one letter for each quarter of a second. The letters
 * lie on a keyboard as the controls do:
 *
 *   q w e    forwards
 *   a s d    no pedal
 *   z x c    in reverse
 */
import type { Bot } from '@playloft/engine/rules';
import type { Controls } from './car';
import type { State } from './state';

export const BEAT_TICKS = 15;
const LETTERS = 'qweasdzxc';
export const HANDS_OFF = 's';

export function controlsFor(letter: string): Controls {
  const index = LETTERS.indexOf(letter);
  return { steer: (index % 3) - 1, pedal: 1 - Math.floor(index / 3) };
}

export function controlsAt(route: string, ticks: number): Controls {
  return controlsFor(route[Math.floor(ticks / BEAT_TICKS)] ?? HANDS_OFF);
}

export function followerOf(route: string): Bot<State, Controls> {
  return ({ ticks, controls }) => {
    const wanted = controlsAt(route, ticks);
    return wanted.steer === controls.steer && wanted.pedal === controls.pedal ? undefined : wanted;
  };
}
