import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { reasonFor } from '../../../shared/api/client';
import { Button } from '../../../ui/Button';
import { Card, Muted, Row } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import type { DesignFormProps } from '../design/design';
import { ask } from '../kit/api';
import { useStaffSession } from '../kit/session';

export function MailTest({ onSaved }: DesignFormProps): ReactNode {
  const email = useStaffSession(({ member }) => member?.email);
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: () => ask('admin/send_test_mail', {}),
  });
  return (
    <Card>
      <p>
        Password resets, parents’ consent and the newsletter all go by mail. The test goes to{' '}
        {email}.
      </p>
      <Muted>
        The mail server’s password stays out of the database, so it is a setting on the server:{' '}
        <code>SMTP_URL=smtps://user:password@mail.example.com</code>, with <code>MAIL_FROM</code>{' '}
        for the sender.
      </Muted>
      {data && <Notice tone="good">{data.outcome}</Notice>}
      {error && <Notice tone="bad">{reasonFor(error)}</Notice>}
      <Row>
        <Button tone={data ? 'plain' : 'primary'} busy={isPending} onClick={() => mutate()}>
          Send a test mail
        </Button>
        <Button tone={data ? 'primary' : 'plain'} onClick={onSaved}>
          Go on
        </Button>
      </Row>
    </Card>
  );
}
