import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { closeDialog } from '../../../shared/session/dialogs';
import { EmailField } from '../../../shared/forms/EmailField';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Dialog } from '../../../ui/Dialog';
import { Owl } from '../../../ui/states';

const SUBSCRIBE = calls['user/create_user_subscription'];

export function NewsletterDialog(): ReactNode {
  const form = useCheckedForm(SUBSCRIBE.request, (values) =>
    call('user/create_user_subscription', values),
  );
  return (
    <Dialog title={t('Newsletter')} art={<Owl />} onClose={closeDialog}>
      <Form form={form} action={t('Subscribe')} done={SUBSCRIBE.success}>
        <p>{t('News of new games and events. Every mail has a link to leave.')}</p>
        <EmailField {...form.field('email_address')} />
      </Form>
    </Dialog>
  );
}
