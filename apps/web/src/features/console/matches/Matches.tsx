import { matchPath, type MatchSummary } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../ui/Button';
import { formatMoment, formatNumber } from '../../../ui/format';
import { Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { Filters, useSearch } from '../kit/Filters';
import { usePages } from '../kit/queries';
import { PagedTable, Subject } from '../kit/Table';

const ORIGINS: Record<MatchSummary['origin'], string> = {
  invitation: 'By invitation',
  quick: 'Quick match',
  rematch: 'Rematch',
};

export function Matches(): ReactNode {
  const pages = usePages('admin/list_matches', { query: useSearch() }, (page) => page.matches);
  return (
    <ConsolePage title="Live matches" about="Matches that are being played, or wait for players.">
      <Filters hint="A game, a player or a room’s code" />
      <PagedTable
        label="Live matches"
        pages={pages}
        keyOf={({ match_id }) => match_id}
        empty="No live matches"
        columns={{
          Game: ({ game, origin }) => <Subject detail={ORIGINS[origin]}>{game.name}</Subject>,
          Players: ({ seats }) => seats.map(({ name }) => name).join(', '),
          Moves: ({ status, moves }) => (status === 'open' ? 'Waiting' : formatNumber(moves)),
          Opened: ({ created_at }) => formatMoment(created_at),
        }}
        actions={({ match_id }) => (
          <>
            <ButtonLink tone="plain" to={matchPath(match_id)} target="_blank">
              Watch
            </ButtonLink>
            <Confirm
              label="End"
              title="End this match?"
              needsReason
              run={(reason) =>
                change('admin/end_match', { match_id, reason }, 'The match is over.')
              }
            >
              It ends at once, with no result and no change of rating.
            </Confirm>
          </>
        )}
      />
    </ConsolePage>
  );
}
