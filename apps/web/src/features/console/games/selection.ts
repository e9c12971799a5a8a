import type { GameFilter, ManagedGame } from '@playloft/contracts';
import { useState } from 'react';
import type { Pages } from '../kit/queries';
import { rowsIn } from '../kit/Table';

/** Games that are ticked one by one, or all that the filters select, on every page. */
export interface Selection {
  /** Selects these games on the server. With none ticked, it selects all that match. */
  filter: GameFilter;
  count: number;
  matching: number;
  isAll: boolean;
  has: (id: number) => boolean;
  toggle: (id: number) => void;
  setAll: (isAll: boolean) => void;
}

export function useSelection(filter: GameFilter, pages: Pages<ManagedGame>): Selection {
  const key = JSON.stringify(filter);
  const [held, hold] = useState<{ key: string; ids: number[] | 'all' }>({ key, ids: [] });
  // Other filters start afresh, so that nothing out of sight is changed.
  if (held.key !== key) hold({ key, ids: [] });
  const shown = rowsIn(pages).map(({ id }) => id);
  const isAll = held.ids === 'all';
  const ids = shown.filter((id) => held.ids === 'all' || held.ids.includes(id));
  const matching = pages.isPlaceholderData ? 0 : (pages.data?.pages[0]?.total ?? 0);
  return {
    filter: isAll || ids.length === 0 ? filter : { query: '', ids },
    count: isAll ? matching : ids.length,
    matching,
    isAll,
    has: (id) => ids.includes(id),
    toggle: (id) =>
      hold({ key, ids: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id] }),
    setAll: (all) => hold({ key, ids: all ? 'all' : [] }),
  };
}
