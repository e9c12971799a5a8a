import type { ReactNode } from 'react';
import { downloadText } from '../../../shared/device/download';
import { Action, Confirm } from '../kit/actions';
import { ask, change } from '../kit/api';
import { Filters, useSearch } from '../kit/Filters';
import { Moment, Pill } from '../kit/marks';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, Subject } from '../kit/Table';

async function exportList(): Promise<void> {
  const { file_name, csv } = await ask('admin/export_subscribers', {});
  downloadText(file_name, 'text/csv', csv);
}

export function Subscribers(): ReactNode {
  const pages = usePages(
    'admin/list_subscribers',
    { query: useSearch() },
    (page) => page.subscribers,
  );
  return (
    <ConsolePage
      title="Subscribers"
      about="The export holds the confirmed addresses, each with its link to unsubscribe."
      actions={
        <Action tone="primary" run={exportList}>
          Export CSV
        </Action>
      }
    >
      <Filters hint="An address" />
      <PagedTable
        label="Subscribers"
        pages={pages}
        keyOf={({ id }) => id}
        empty="No subscribers found"
        columns={{
          Address: ({ email_address }) => <Subject>{email_address}</Subject>,
          Asked: ({ requested_at }) => <Moment at={requested_at} />,
          Status: ({ confirmed_at }) => (
            <Pill status={confirmed_at ? ['Confirmed', 'good'] : ['Unconfirmed', 'quiet']} />
          ),
        }}
        actions={({ id, email_address }) => (
          <Confirm
            label="Remove"
            title="Remove this address?"
            run={() => change('admin/delete_subscriber', { id }, 'Address removed.')}
          >
            {email_address} will get no more newsletters.
          </Confirm>
        )}
      />
    </ConsolePage>
  );
}
