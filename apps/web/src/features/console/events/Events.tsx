import type { ManagedEvent } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { ButtonLink } from '../../../ui/Button';
import { formatNumber } from '../../../ui/format';
import { Moment, Pill, type Status } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { useIsAdmin } from '../kit/session';
import { Subject, Table } from '../kit/Table';
import { STATUSES } from './words';

function statusOf({ status, prizes }: ManagedEvent): Status {
  const isOwing = prizes.some(({ award }) => award?.status === 'claimed');
  return isOwing ? ['Prize to hand over', 'waiting'] : STATUSES[status];
}

export function Events(): ReactNode {
  const query = useStaffQuery('admin/list_events', {});
  const add = useIsAdmin() && <ButtonLink to={consolePath('events', 'new')}>New event</ButtonLink>;
  return (
    <ConsolePage
      title="Events"
      about="One course for everyone, with prizes for the best."
      actions={add}
    >
      <Loaded query={query}>
        {({ events }) => (
          <Table
            label="Events"
            rows={events}
            keyOf={({ event_id }) => event_id}
            empty="No events yet"
            columns={{
              Event: ({ event_id, title, game }) => (
                <Subject picture={<Thumbnail image={game.image} sizePx={44} />} detail={game.name}>
                  <Link to={consolePath('events', event_id)}>{title}</Link>
                </Subject>
              ),
              Starts: ({ starts_at }) => <Moment at={starts_at} />,
              Ends: ({ ends_at }) => <Moment at={ends_at} />,
              Entrants: ({ entrants }) => formatNumber(entrants),
              Status: (event) => <Pill status={statusOf(event)} />,
            }}
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
