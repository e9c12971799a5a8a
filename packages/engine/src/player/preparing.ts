/** A game may show its first frame before its rules have all that they need. */
import { t } from '../messages';
import type { Rules } from '../rules';
import type { Screen } from './screen';
import { toast } from './toast';

export const unpreparedNote = (): string =>
  t('Part of this game could not be loaded. Check your connection, and reload the page.');

export interface Preparation {
  isDone(): boolean;
  /** At once, if it is done already. Never, if it fails or the player has left. */
  whenDone(action: () => void): void;
}

export function prepare({ prepare: fetchAll }: Rules, screen: Screen): Preparation {
  let isDone = !fetchAll;
  const fetched = fetchAll?.().then(
    () => (isDone = true),
    () => toast(screen.field, unpreparedNote()),
  );
  return {
    isDone: () => isDone,
    whenDone(action) {
      if (isDone) action();
      else void fetched?.then(() => isDone && !screen.signal.aborted && action());
    },
  };
}
