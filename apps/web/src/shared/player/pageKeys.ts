/** Keeps the page still while a game is on it, wherever a click has left the keyboard. */

const GAME_KEYS = /^(Arrow\w+| |p)$/i;
/** These have a use of their own for the keys. The player's parts look after theirs. */
const USES_KEYS =
  'input, textarea, select, [role="dialog"], [role="menu"], [aria-haspopup="menu"], .player';
const FOCUS_STOPS = ['.player-sheet .player-primary', '.player-field', 'iframe'];

/** Once she has scrolled most of the game away she is reading, and the keys are the page's again. */
function isInView(stage: HTMLElement): boolean {
  const { top, height } = stage.getBoundingClientRect();
  return top + height / 2 > 0;
}

/** A game in a frame passes on the keys that it does not use, and only a page that cannot scroll ignores them. */
function holdUnderFrame(stage: HTMLElement, signal: AbortSignal): void {
  const page = document.documentElement;
  const hold = (isHeld: boolean): void => {
    if (isHeld && !page.classList.contains('is-held')) {
      page.style.setProperty('--scroll-bar-width', `${innerWidth - page.clientWidth}px`);
    }
    page.classList.toggle('is-held', isHeld);
  };
  const holdIfFocused = (): void => hold(document.activeElement === stage.querySelector('iframe'));
  // The frame becomes the active element only after the window's blur.
  addEventListener('blur', () => setTimeout(holdIfFocused), { signal });
  stage.addEventListener('pointerover', holdIfFocused, { signal });
  for (const type of ['focus', 'wheel', 'touchstart']) {
    addEventListener(type, () => hold(false), { signal, passive: true });
  }
  signal.addEventListener('abort', () => hold(false));
}

/** Returns a function that lets go. */
export function keepKeysForGame(stage: HTMLElement): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  let hasTabbed = false;

  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, target } = event;
    if (key === 'Tab') hasTabbed = true;
    if (!GAME_KEYS.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    // The path, since a key that closes a sheet has taken its own target out of the page.
    const isTaken = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches(USES_KEYS));
    // Space presses a button that she has tabbed to, but not one that she clicked a while ago.
    const isPress = key === ' ' && hasTabbed && target instanceof HTMLButtonElement;
    if (isTaken || isPress || !isInView(stage)) return;

    const game = FOCUS_STOPS.map((stop) => stage.querySelector<HTMLElement>(stop)).find(Boolean);
    if (!game) return;
    event.preventDefault();
    game.focus({ preventScroll: true });
    if (game instanceof HTMLIFrameElement) return;
    game.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('pointerdown', () => (hasTabbed = false), { signal });
  if (matchMedia('(pointer: fine)').matches) holdUnderFrame(stage, signal);
  return () => stopper.abort();
}
