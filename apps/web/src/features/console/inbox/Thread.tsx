import { type InboxMessage, MESSAGE_STATUSES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Facts } from '../../../ui/Facts';
import { TextArea } from '../../../ui/Field';
import { Muted, Row } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Action } from '../kit/actions';
import { change } from '../kit/api';
import { Moment, Pill, Written } from '../kit/marks';
import { PlayerLink } from '../players/PlayerLink';
import styles from './Thread.module.css';
import { STATUSES } from './words';

interface ThreadProps {
  message: InboxMessage;
  close: () => void;
}

function Reply({ message: { id, email_address }, close }: ThreadProps): ReactNode {
  const { request, success } = calls['admin/reply_to_message'];
  const form = useCheckedForm(
    request,
    (values) => change('admin/reply_to_message', values, success).then(close),
    { id },
  );
  return (
    <Form form={form} action="Send reply">
      <TextArea label="Reply" hint={`It is mailed to ${email_address}.`} {...form.field('body')} />
    </Form>
  );
}

export function Thread({ message, close }: ThreadProps): ReactNode {
  const { id, status, name, email_address, user_id, replies } = message;
  return (
    <>
      <Row>
        <Pill status={STATUSES[status]} />
        {MESSAGE_STATUSES.filter((other) => other !== status).map((other) => (
          <Action
            key={other}
            tone="text"
            run={() =>
              change('admin/set_message_status', { id, status: other }, `Marked ${other}.`)
            }
          >
            Mark {other}
          </Action>
        ))}
      </Row>
      <Facts
        facts={{
          From: [name, email_address].filter(Boolean).join(', '),
          Account: user_id && <PlayerLink user_id={user_id} user_name="The sender’s account" />,
          About: message.reported_id && (
            <PlayerLink user_id={message.reported_id} user_name={message.subject} />
          ),
          Received: <Moment at={message.created_at} />,
          ...message.details,
        }}
      />
      {message.body && (
        <div className={styles.theirs}>
          <Written text={message.body} />
        </div>
      )}
      {replies.map(({ author, body, created_at }) => (
        <div key={created_at} className={styles.ours}>
          <Muted>
            {author}, <Moment at={created_at} />
          </Muted>
          <Written text={body} />
        </div>
      ))}
      {email_address ? (
        <Reply message={message} close={close} />
      ) : (
        <Notice>The sender left no address, so this cannot be answered.</Notice>
      )}
    </>
  );
}
