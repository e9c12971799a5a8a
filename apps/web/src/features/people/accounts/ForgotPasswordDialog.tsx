import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { closeDialog, openDialog } from '../../../shared/session/dialogs';
import { EmailField } from '../../../shared/forms/EmailField';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Dialog } from '../../../ui/Dialog';
import { GoodNews } from '../../../ui/GoodNews';
import { carriedEmail } from './carriedEmail';
import { Alternative } from './entrance';

const FORGOT = calls['user/forgot_password'];

export function ForgotPasswordDialog(): ReactNode {
  const form = useCheckedForm(FORGOT.request, (values) => call('user/forgot_password', values));
  if (form.isSent) {
    return (
      <GoodNews title={t('Reset Link Sent')} onClose={closeDialog}>
        {t('{success} It works once, within an hour.', { success: FORGOT.success })}
      </GoodNews>
    );
  }
  return (
    <Dialog title={t('Forgot Password')} onClose={closeDialog}>
      <Form form={form} action={t('Send reset link')}>
        <EmailField
          hint={t('For a child’s account, give the parent’s address.')}
          {...carriedEmail()}
          {...form.field('email_address')}
        />
      </Form>
      <Alternative
        question={t('Remembered it?')}
        action={t('Login')}
        onChoose={() => openDialog('login')}
      />
    </Dialog>
  );
}
