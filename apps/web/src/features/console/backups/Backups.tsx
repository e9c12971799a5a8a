import type { ResponseOf } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { formatBytes } from '../../../ui/bytes';
import { Muted } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Action } from '../kit/actions';
import { ask, change } from '../kit/api';
import { Moment } from '../kit/marks';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Subject, Table } from '../kit/Table';

type Shelf = ResponseOf<'admin/list_backups'>;

function describe({ kept, place }: Shelf): string {
  if (kept === 0) return 'None are made, since BACKUPS_KEPT is 0.';
  const where = place === 'bucket' ? 'in the bucket' : 'in the server’s data folder';
  return `One is made each night, and the last ${kept} are kept ${where}.`;
}

async function fetchBackup(name: string): Promise<void> {
  location.assign((await ask('admin/link_to_backup', { name })).url);
}

export function Backups(): ReactNode {
  const query = useStaffQuery('admin/list_backups', {}, (shelf) => shelf.is_under_way);
  const backUp = !!query.data?.kept && (
    <Action tone="primary" run={() => change('admin/back_up', {}, 'The backup has begun.')}>
      Back up now
    </Action>
  );
  return (
    <ConsolePage title="Backups" about={query.data && describe(query.data)} actions={backUp}>
      <Loaded query={query}>
        {({ backups, fault, is_under_way }) => (
          <>
            {is_under_way ? (
              <Notice>A backup is being made.</Notice>
            ) : (
              fault && <Notice tone="bad">{fault}</Notice>
            )}
            <Table
              label="Backups"
              rows={backups}
              keyOf={({ name }) => name}
              empty="No backups yet"
              columns={{
                Made: ({ name, created_at }) => (
                  <Subject detail={name}>
                    <Moment at={created_at} />
                  </Subject>
                ),
                Size: ({ bytes }) => formatBytes(bytes),
              }}
              actions={({ name }) => <Action run={() => fetchBackup(name)}>Download</Action>}
            />
            <Muted>
              A backup holds the whole site, players’ details included. Keep a copy away from the
              server, and restore it with <code>playloft restore</code>.
            </Muted>
          </>
        )}
      </Loaded>
    </ConsolePage>
  );
}
