import { registerForm } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/client';
import { closeDialog, openDialog } from '../../shared/dialogs';
import { Form, useCheckedForm } from '../../shared/Form';
import { Dialog } from '../../ui/Dialog';
import { PasswordField, TextField } from '../../ui/Field';
import { Alternative, type OnLogin } from './entrance';

export function RegisterDialog({ onLogin }: { onLogin: OnLogin }): ReactNode {
  const form = useCheckedForm(registerForm, async (account) => {
    const { user_id } = await call('user/user_register', account);
    onLogin(user_id, true);
  });

  return (
    <Dialog title="Register" onClose={closeDialog}>
      <Form form={form} action="Register">
        <TextField
          label="User Name"
          hint="Shown on the leaderboards."
          autoComplete="nickname"
          {...form.field('user_name')}
        />
        <TextField
          label="Mobile Number"
          type="tel"
          autoComplete="tel"
          {...form.field('mobile_number')}
        />
        <TextField
          label="Email Address"
          inputMode="email"
          autoCapitalize="off"
          autoComplete="username"
          {...form.field('email_address')}
        />
        <PasswordField label="Password" autoComplete="new-password" {...form.field('password')} />
        <PasswordField
          label="Confirm Password"
          autoComplete="new-password"
          {...form.field('confirm_password')}
        />
      </Form>
      <Alternative
        question="Have an account?"
        action="Login"
        onChoose={() => openDialog('login')}
      />
    </Dialog>
  );
}
