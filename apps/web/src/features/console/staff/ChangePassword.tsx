import { calls } from '@playloft/contracts/schemas';
import { LockKeyhole } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Dialog } from '../../../ui/Dialog';
import { PasswordField } from '../../../ui/Field';
import { change } from '../kit/api';
import { STAFF_PASSWORD_LENGTH } from './passwordLength';

function PasswordForm({ close }: { close: () => void }): ReactNode {
  const { request, success } = calls['admin/change_password'];
  const form = useCheckedForm(request, (values) =>
    change('admin/change_password', values, success).then(close),
  );
  return (
    <Form form={form} action="Change password">
      <PasswordField
        label="Current password"
        autoComplete="current-password"
        {...form.field('current_password')}
      />
      <PasswordField
        label="New password"
        hint="12 to 72 characters. Your other sign-ins will end."
        length={STAFF_PASSWORD_LENGTH}
        autoComplete="new-password"
        {...form.field('password')}
      />
    </Form>
  );
}

export function ChangePassword(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <LockKeyhole size={19} /> My password
      </button>
      {isOpen && (
        <Dialog title="My password" onClose={close}>
          <PasswordForm close={close} />
        </Dialog>
      )}
    </>
  );
}
