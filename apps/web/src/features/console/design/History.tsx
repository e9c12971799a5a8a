import { DESIGN_LIMITS } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Action } from '../kit/actions';
import { undo } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { Moment, Pill } from '../kit/marks';
import { usePages } from '../kit/queries';
import { PagedTable, Subject } from '../kit/Table';

export function History(): ReactNode {
  const pages = usePages('admin/list_changes', {}, (page) => page.changes);
  return (
    <ConsolePage
      title="History"
      about={`The last ${DESIGN_LIMITS.changesKept} changes to the design, to pages and to games in bulk. The audit log has the details.`}
    >
      <PagedTable
        label="Changes"
        pages={pages}
        keyOf={({ id }) => id}
        empty="Nothing has been changed yet"
        columns={{
          Change: ({ summary, actor }) => (
            <Subject detail={actor}>{summary.charAt(0).toUpperCase() + summary.slice(1)}</Subject>
          ),
          When: ({ created_at }) => <Moment at={created_at} />,
        }}
        actions={({ id, undone }) =>
          undone ? (
            <Pill status={['Undone', 'quiet']} />
          ) : (
            <Action run={() => undo(id)}>Undo</Action>
          )
        }
      />
    </ConsolePage>
  );
}
