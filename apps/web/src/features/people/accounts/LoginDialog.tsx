import { calls, loginForm } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { closeDialog, noteEntrant, openDialog, useDialogs } from '../../../shared/session/dialogs';
import { EmailField } from '../../../shared/forms/EmailField';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { PasswordField, TextField } from '../../../ui/Field';
import { carriedEmail } from './carriedEmail';
import { Alternative, Greeting, type OnLogin } from './entrance';
import styles from './entrance.module.css';
import { SocialLogin } from './social/SocialLogin';

function EmailLogin({ onLogin }: { onLogin: OnLogin }): ReactNode {
  const form = useCheckedForm(loginForm, async (values) => {
    const { user_id } = await call('user/user_login', values);
    onLogin(user_id, false);
  });
  return (
    <Form form={form} action={t('Login')}>
      <EmailField autoComplete="username" {...carriedEmail()} {...form.field('email_address')} />
      <PasswordField
        label={t('Password')}
        autoComplete="current-password"
        {...form.field('password')}
      />
    </Form>
  );
}

/** A child's account has no address. */
function NicknameLogin({ onLogin }: { onLogin: OnLogin }): ReactNode {
  const form = useCheckedForm(calls['user/child_login'].request, async (values) => {
    const { user_id } = await call('user/child_login', values);
    onLogin(user_id, false);
  });
  return (
    <Form form={form} action={t('Login')}>
      <TextField
        label={t('Nickname')}
        autoComplete="username"
        defaultValue={useDialogs.getState().entrant.nickname}
        onInput={({ currentTarget }) => noteEntrant({ nickname: currentTarget.value })}
        {...form.field('user_name')}
      />
      <PasswordField
        label={t('Password')}
        autoComplete="current-password"
        {...form.field('password')}
      />
    </Form>
  );
}

export function LoginDialog({ onLogin }: { onLogin: OnLogin }): ReactNode {
  const isChild = useDialogs(({ entrant }) => entrant.nickname !== undefined);
  return (
    <Dialog title={t('Login')} art={<Greeting />} onClose={closeDialog}>
      {isChild ? <NicknameLogin onLogin={onLogin} /> : <EmailLogin onLogin={onLogin} />}
      <div className={styles.detours}>
        <Button tone="text" onClick={() => openDialog('forgotPassword')}>
          {t('Forgot Password?')}
        </Button>
        <Button tone="text" onClick={() => noteEntrant({ nickname: isChild ? undefined : '' })}>
          {isChild ? t('Use my email') : t('Use my nickname')}
        </Button>
      </div>
      {!isChild && <SocialLogin onLogin={onLogin} />}
      <Alternative
        question={t('New here?')}
        action={t('Register')}
        onChoose={() => openDialog('register')}
      />
    </Dialog>
  );
}
