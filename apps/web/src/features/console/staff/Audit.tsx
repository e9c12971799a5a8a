import type { AuditEntry } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Filters, useSearch } from '../kit/Filters';
import { Moment, Written } from '../kit/marks';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { PagedTable, Subject } from '../kit/Table';
import { PlayerLink } from '../players/PlayerLink';
import styles from './Audit.module.css';

function About({ entry: { action, subject, subject_name } }: { entry: AuditEntry }): ReactNode {
  const isId = /^[\da-f-]{36}$/.test(subject);
  if (!subject_name) return <Written text={isId ? 'An erased account' : subject} />;
  if (!isId || action.endsWith('run')) return <Written text={subject_name} />;
  return <PlayerLink user_id={subject} user_name={subject_name} />;
}

function Changes({ entry: { changes } }: { entry: AuditEntry }): ReactNode {
  return changes.map(({ field, from, to }) => (
    <p key={field} className={styles.change}>
      <strong>{field.replaceAll('_', ' ')}:</strong> <del>{from || 'nothing'}</del> to{' '}
      <ins>{to || 'nothing'}</ins>
    </p>
  ));
}

export function Audit(): ReactNode {
  const pages = usePages('admin/list_audit', { query: useSearch() }, (page) => page.entries);
  return (
    <ConsolePage title="Audit log" about="Every change that staff made, newest first.">
      <Filters hint="Who, what or to whom" />
      <PagedTable
        label="Audit log"
        pages={pages}
        keyOf={({ id }) => id}
        empty="No changes found"
        columns={{
          Action: ({ action, actor }) => <Subject detail={actor}>{action}</Subject>,
          Subject: (entry) => <About entry={entry} />,
          Change: (entry) => entry.changes.length > 0 && <Changes entry={entry} />,
          Reason: ({ reason }) => reason && <Written text={reason} />,
          When: ({ created_at }) => <Moment at={created_at} />,
        }}
      />
    </ConsolePage>
  );
}
