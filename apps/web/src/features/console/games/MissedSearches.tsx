import type { MissedSearch } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../ui/format';
import { Action } from '../kit/actions';
import { change } from '../kit/api';
import { Filters, useSearch } from '../kit/Filters';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, Subject } from '../kit/Table';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

function outcomeOf({ found, first_game }: MissedSearch): string {
  if (found) return `Now finds ${first_game}`;
  return first_game ? `Nearest: ${first_game}` : 'Nothing comes near';
}

export function MissedSearches(): ReactNode {
  const pages = usePages(
    'admin/list_missed_searches',
    { query: useSearch() },
    (page) => page.searches,
  );
  return (
    <ConsolePage
      title="Missed searches"
      about="What visitors looked for and did not find. Add such a game, or give one the words as a tag or another name. Nothing records who searched."
    >
      <Filters hint="A word" />
      <PagedTable
        label="Missed searches"
        pages={pages}
        keyOf={({ query }) => query}
        empty="No missed searches"
        columns={{
          Words: (search) => <Subject detail={outcomeOf(search)}>{search.query}</Subject>,
          Times: ({ count }) => formatNumber(count),
          'Last asked': ({ last_day }) => DAY.format(new Date(last_day)),
        }}
        actions={({ query }) => (
          <Action run={() => change('admin/delete_missed_search', { query }, 'Dismissed.')}>
            Dismiss
          </Action>
        )}
      />
    </ConsolePage>
  );
}
