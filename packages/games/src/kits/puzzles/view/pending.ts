import { type Coaching, sounds, type Stage } from '@playloft/engine/stage';
import { t } from '../../messages';
import type { Confirming } from '../confirming';

/** A guess that she has chosen, and may still change. */
export interface Pending<Guess> {
  is(guess: Guess): boolean;
  /** Whether the guess counts now. If not, it waits to be chosen again. */
  confirms(guess: Guess): boolean;
  drop(): void;
  coach(): Coaching | undefined;
}

export function createPending<Guess>(
  stage: Stage<{ confirming: Confirming }, never>,
): Pending<Guess> {
  const words = t('Sure? Choose it again, or choose another');
  let held: Guess | undefined;
  return {
    is: (guess) => guess === held,
    confirms(guess) {
      const counts = stage.state.confirming !== 'twice' || guess === held;
      held = counts ? undefined : guess;
      if (counts) return true;
      stage.sound(sounds.pick);
      stage.announce(words);
      return false;
    },
    drop: () => (held = undefined),
    coach: () => (held === undefined ? undefined : { words }),
  };
}
