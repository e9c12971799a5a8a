/** The sound and full-screen switches. */
import { Maximize, Minimize, Volume2, VolumeX } from 'lucide';
import { t } from '../messages';
import { iconButton, relabel } from './dom';
import type { Screen } from './screen';

export function soundButton({ muted }: Screen): HTMLButtonElement {
  const node = iconButton(t('Mute'), Volume2, () => muted.toggle());
  const show = (): void =>
    muted.get() ? relabel(node, t('Turn sound on'), VolumeX) : relabel(node, t('Mute'), Volume2);
  muted.watch(show);
  show();
  return node;
}

/**
 * CSS alone fills the viewport, so an iPhone, which has no Fullscreen API, gets it too. It is the
 * whole document that goes full screen, since the page's dialogs could not show over one element.
 */
export function fullScreenButton({ root, signal }: Screen): HTMLButtonElement {
  const page = document.documentElement;
  const isFilling = (): boolean => root.classList.contains('player-filling');

  function setFilling(filling: boolean): void {
    const isLeaving = isFilling() && !filling;
    root.classList.toggle('player-filling', filling);
    page.classList.toggle('player-filled', filling);
    if (filling) relabel(node, t('Exit full screen'), Minimize);
    else relabel(node, t('Full screen'), Maximize);
    if (filling) page.requestFullscreen?.().catch(() => {});
    else if (isLeaving && document.fullscreenElement) void document.exitFullscreen();
  }

  const node = iconButton(t('Full screen'), Maximize, () => setFilling(!isFilling()));
  const follow = (): void => {
    if (!document.fullscreenElement) setFilling(false);
  };
  document.addEventListener('fullscreenchange', follow, { signal });
  signal.addEventListener('abort', () => setFilling(false));
  return node;
}
