import type { Orientation } from '@playloft/contracts';
import { type RefObject, useEffect, useState } from 'react';

/**
 * Whether an element should fill the window, and a switch for it. The caller's CSS does the
 * filling, so it works on an iPhone too, which has no full-screen API.
 */
export function useFullScreen(
  element: RefObject<HTMLElement | null>,
  orientation: Orientation | null,
): [boolean, () => void] {
  const [isFull, setFull] = useState(false);

  useEffect(() => {
    const follow = (): void => setFull(document.fullscreenElement === element.current);
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, [element]);

  function toggle(): void {
    setFull(!isFull);
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (!isFull && document.fullscreenEnabled) {
      element.current
        ?.requestFullscreen()
        .then(() => orientation && screen.orientation.lock(orientation))
        .catch(() => undefined);
    }
  }
  return [isFull, toggle];
}
