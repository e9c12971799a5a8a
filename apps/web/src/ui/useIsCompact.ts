import { useSyncExternalStore } from 'react';

function mediaHook(query: string): () => boolean {
  const media = matchMedia(query);
  function subscribe(notify: () => void): () => void {
    media.addEventListener('change', notify);
    return () => media.removeEventListener('change', notify);
  }
  return function useMatches() {
    return useSyncExternalStore(subscribe, () => media.matches);
  };
}

/** True while the mobile layout applies. */
export const useIsCompact = mediaHook('(width <= 768px)');

/** True where a game fills the window, as on a phone held either way. */
export const useIsHandheld = mediaHook('(width <= 768px), (height <= 500px)');
