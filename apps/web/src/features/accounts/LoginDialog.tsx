import { loginForm } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/client';
import { closeDialog, openDialog } from '../../shared/dialogs';
import { Form, useCheckedForm } from '../../shared/Form';
import { Dialog } from '../../ui/Dialog';
import { PasswordField, TextField } from '../../ui/Field';
import { Alternative, Greeting, type OnLogin } from './entrance';

export function LoginDialog({ onLogin }: { onLogin: OnLogin }): ReactNode {
  const form = useCheckedForm(loginForm, async (values) => {
    const { user_id } = await call('user/user_login', values);
    onLogin(user_id, false);
  });

  return (
    <Dialog title="Login" art={<Greeting />} onClose={closeDialog}>
      <Form form={form} action="Login">
        <TextField
          label="Email Address"
          inputMode="email"
          autoCapitalize="off"
          autoComplete="username"
          {...form.field('email_address')}
        />
        <PasswordField
          label="Password"
          autoComplete="current-password"
          {...form.field('password')}
        />
      </Form>
      <Alternative question="New here?" action="Register" onChoose={() => openDialog('register')} />
    </Dialog>
  );
}
