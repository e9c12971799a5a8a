/** The sound and full-screen switches. */
import { Maximize, Minimize, Volume2, VolumeX } from 'lucide';
import { iconButton, relabel } from './dom';
import type { Screen } from './screen';

export function soundButton({ muted }: Screen): HTMLButtonElement {
  const node = iconButton('Mute', Volume2, () => muted.toggle());
  const show = (): void =>
    muted.get() ? relabel(node, 'Turn sound on', VolumeX) : relabel(node, 'Mute', Volume2);
  muted.watch(show);
  show();
  return node;
}

/** CSS alone fills the viewport, so an iPhone, which has no Fullscreen API, gets it too. */
export function fullScreenButton({ root, signal }: Screen): HTMLButtonElement {
  const isFilling = (): boolean => root.classList.contains('player-filling');

  function setFilling(filling: boolean): void {
    root.classList.toggle('player-filling', filling);
    document.documentElement.classList.toggle('player-filled', filling);
    if (filling) relabel(node, 'Exit full screen', Minimize);
    else relabel(node, 'Full screen', Maximize);
  }

  const node = iconButton('Full screen', Maximize, () => {
    setFilling(!isFilling());
    if (isFilling()) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
  });
  const follow = (): void => setFilling(document.fullscreenElement === root);
  root.addEventListener('fullscreenchange', follow, { signal });
  signal.addEventListener('abort', () => setFilling(false));
  return node;
}
