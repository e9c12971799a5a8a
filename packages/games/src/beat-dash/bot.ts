import type { Bot } from '@playloft/engine/rules';
import { BEAT, columnAt, trackOf } from './course';
import { beatsATickOn, TALL } from './motion';
import type { Move } from './rules';
import type { State } from './state';

/** In flight it steers for where it will be this many beats on. */
const FORESIGHT = 0.3;

function wantsDown({ course, body, level, isDown, restTicks }: State): boolean {
  const track = trackOf(course);
  if (restTicks > 0) return false;
  if (columnAt(track, body.x).isFlight) {
    const gate = track.marks.find(
      ({ kind, x }) => kind === 'gate' && x > body.x - 0.3 && x < body.x + 3 * BEAT,
    );
    return (
      body.height + TALL / 2 + body.climb * FORESIGHT <
      (gate?.height ?? 0) + (isDown ? 0.15 : -0.15)
    );
  }
  const stride = BEAT * beatsATickOn(level);
  return track.marks.some(
    ({ kind, x }) => kind !== 'gate' && body.x > x - stride / 2 && body.x < x + 1,
  );
}

export const bot: Bot<State, Move> = (state) => {
  const isDown = state.phase === 'waiting' || wantsDown(state);
  return isDown === state.isDown ? undefined : { isDown };
};
