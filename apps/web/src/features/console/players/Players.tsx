import type { ReactNode } from 'react';
import { Avatar } from '../../../shared/account/Avatar';
import { formatDay, formatNumber } from '../../../ui/format';
import { Filter, Filters, useFilter, useSearch } from '../kit/Filters';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, Subject } from '../kit/Table';
import { PlayerLink } from './PlayerLink';
import { Standing } from './Standing';

const STANDINGS = { allowed: 'Not banned', banned: 'Banned' };

export function Players(): ReactNode {
  const standing = useFilter('standing', STANDINGS);
  const request = { query: useSearch(), banned: standing && standing === 'banned' };
  const pages = usePages('admin/find_players', request, (page) => page.players);
  return (
    <ConsolePage title="Players">
      <Filters hint="Start of a name, whole address or id">
        <Filter name="standing" label="Status" choices={STANDINGS} />
      </Filters>
      <PagedTable
        label="Players"
        pages={pages}
        keyOf={({ user_id }) => user_id}
        empty="No players found"
        columns={{
          Player: (player) => (
            <Subject
              picture={<Avatar name={player.avatar} sizePx={40} />}
              detail={player.email_address}
            >
              <PlayerLink {...player} />
            </Subject>
          ),
          Coins: ({ total_coin }) => formatNumber(total_coin),
          Joined: ({ created_at }) => formatDay(created_at),
          Status: (player) => <Standing player={player} />,
        }}
      />
    </ConsolePage>
  );
}
