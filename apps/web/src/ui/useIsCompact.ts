import { useSyncExternalStore } from 'react';

const compact = matchMedia('(width <= 768px)');

function subscribe(notify: () => void): () => void {
  compact.addEventListener('change', notify);
  return () => compact.removeEventListener('change', notify);
}

/** True while the mobile layout applies. */
export function useIsCompact(): boolean {
  return useSyncExternalStore(subscribe, () => compact.matches);
}
