import type { Newsletter } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { ButtonLink } from '../../../ui/Button';
import { formatCount } from '../../../ui/format';
import { Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { Moment, Pill } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { Subject, Table } from '../kit/Table';
import { STATUSES, useNewsletters } from './status';

function Delete({ id, subject }: Newsletter): ReactNode {
  return (
    <Confirm
      label="Delete"
      title="Delete this newsletter?"
      run={() => change('admin/delete_newsletter', { id }, 'Deleted.')}
    >
      “{subject}” goes for good.
    </Confirm>
  );
}

export function Newsletters(): ReactNode {
  const query = useNewsletters();
  const write = <ButtonLink to={consolePath('newsletter', 'new')}>Write one</ButtonLink>;
  const about = query.data && `${formatCount(query.data.subscribers, 'confirmed subscriber')}.`;
  return (
    <ConsolePage title="Newsletter" about={about} actions={write}>
      <Loaded query={query}>
        {({ newsletters }) => (
          <Table
            label="Newsletters"
            rows={newsletters}
            keyOf={({ id }) => id}
            empty="Nothing is written yet"
            columns={{
              Subject: ({ id, subject }) => (
                <Subject>
                  <Link to={consolePath('newsletter', id)}>{subject}</Link>
                </Subject>
              ),
              Status: ({ status }) => <Pill status={STATUSES[status]} />,
              Sent: ({ started_at, recipients }) =>
                started_at && (
                  <>
                    <Moment at={started_at} />, to {formatCount(recipients, 'subscriber')}
                  </>
                ),
            }}
            actions={(newsletter) => newsletter.status !== 'sending' && <Delete {...newsletter} />}
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
