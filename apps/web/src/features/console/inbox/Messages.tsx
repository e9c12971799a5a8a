import type { ReactNode } from 'react';
import { Confirm, Opener } from '../kit/actions';
import { change } from '../kit/api';
import { Filter, Filters, useFilter, useSearch } from '../kit/Filters';
import { labelsOf, Moment, Pill } from '../kit/marks';
import { usePages } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { useIsAdmin } from '../kit/session';
import { PagedTable, Subject } from '../kit/Table';
import { Thread } from './Thread';
import { KINDS, STATUSES } from './words';

const STATUS_CHOICES = labelsOf(STATUSES);

export function Messages(): ReactNode {
  const isAdmin = useIsAdmin();
  const request = {
    query: useSearch(),
    kind: useFilter('kind', KINDS),
    status: useFilter('status', STATUS_CHOICES),
  };
  const pages = usePages('admin/list_messages', request, (page) => page.messages);

  return (
    <ConsolePage title="Inbox" about="What the contact, feedback and job forms received.">
      <Filters hint="A sender, or words of a message">
        <Filter name="status" label="Status" choices={STATUS_CHOICES} />
        <Filter name="kind" label="Form" choices={KINDS} />
      </Filters>
      <PagedTable
        label="Messages"
        pages={pages}
        keyOf={({ id }) => id}
        empty="No messages found"
        columns={{
          Message: ({ subject, kind, body }) => (
            <Subject detail={body}>{subject || KINDS[kind]}</Subject>
          ),
          From: ({ name, email_address, kind }) => (
            <Subject detail={KINDS[kind]}>{name ?? email_address ?? 'Anonymous'}</Subject>
          ),
          Received: ({ created_at }) => <Moment at={created_at} />,
          Status: ({ status }) => <Pill status={STATUSES[status]} />,
        }}
        actions={(message) => (
          <>
            <Opener label="Read" title={message.subject || KINDS[message.kind]} isWide>
              {(close) => <Thread message={message} close={close} />}
            </Opener>
            {isAdmin && (
              <Confirm
                label="Delete"
                title="Delete this message?"
                run={() => change('admin/delete_message', { id: message.id }, 'Message deleted.')}
              >
                It goes for good, with its replies.
              </Confirm>
            )}
          </>
        )}
      />
    </ConsolePage>
  );
}
