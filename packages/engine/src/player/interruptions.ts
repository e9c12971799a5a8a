import type { Screen } from './screen';

export interface Interruptions {
  /** The page is out of sight, perhaps for good. */
  hidden(this: void): void;
  /** The keyboard went to another window, or to something else on the page. */
  unfocused(this: void): void;
  /** Another tab has written to storage, or may have while this page was frozen. */
  savedElsewhere(this: void): void;
}

export function watchInterruptions({ root, signal }: Screen, on: Interruptions): void {
  const onVisibility = (): void => {
    if (document.visibilityState === 'hidden') on.hidden();
  };
  const onFocus = ({ target }: FocusEvent): void => {
    if (target instanceof Node && !root.contains(target)) on.unfocused();
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  document.addEventListener('focusin', onFocus, { signal });
  window.addEventListener('pagehide', on.hidden, { signal });
  window.addEventListener('storage', on.savedElsewhere, { signal });
  window.addEventListener('pageshow', on.savedElsewhere, { signal });
  window.addEventListener('blur', on.unfocused, { signal });
}
