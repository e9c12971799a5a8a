import type { AuditEntry } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Filters, useSearch } from '../kit/Filters';
import { Moment, Written } from '../kit/marks';
import { usePages } from '../kit/queries';
import { Screen } from '../kit/Screen';
import { PagedTable, Subject } from '../kit/Table';
import { PlayerLink } from '../players/PlayerLink';

/** The log names a player only by her id, so that it keeps nothing of one who is erased. */
function About({ entry: { action, subject } }: { entry: AuditEntry }): ReactNode {
  if (action.endsWith('run') || !/^[\da-f-]{36}$/.test(subject)) return <Written text={subject} />;
  return <PlayerLink user_id={subject} user_name={`player ${subject.slice(0, 8)}`} />;
}

export function Audit(): ReactNode {
  const pages = usePages('admin/list_audit', { query: useSearch() }, (page) => page.entries);
  return (
    <Screen title="Audit log" about="Every change that staff made, newest first.">
      <Filters hint="Who, what or to whom" />
      <PagedTable
        label="Audit log"
        pages={pages}
        keyOf={({ id }) => id}
        empty="No changes found"
        columns={{
          Action: ({ action, actor }) => <Subject detail={actor}>{action}</Subject>,
          Subject: (entry) => <About entry={entry} />,
          Reason: ({ reason }) => reason && <Written text={reason} />,
          When: ({ created_at }) => <Moment at={created_at} />,
        }}
      />
    </Screen>
  );
}
