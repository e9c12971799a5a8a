import { PAGES, type ResponseOf } from '@playloft/contracts';
import { calls, resetPasswordForm } from '@playloft/contracts/schemas';
import { useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call, failedWith, reasonFor } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { refreshPersonalData } from '../../../shared/api/queries';
import { homePath } from '../../../shared/device/campaign';
import { askForAccount, noteEntrant } from '../../../shared/session/dialogs';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { useMailedToken } from '../../../shared/forms/mailedToken';
import { NewPasswordFields } from '../../../shared/forms/NewPasswordFields';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';

function AskAgain({ children }: { children: string }): ReactNode {
  return (
    <Button tone="plain" onClick={() => askForAccount('forgotPassword', homePath())}>
      {children}
    </Button>
  );
}

interface ResetFormProps {
  token: string;
  account: ResponseOf<'user/check_reset_link'>;
}

function ResetForm({ token, account }: ResetFormProps): ReactNode {
  const entrant = {
    email: account.email_address ?? undefined,
    nickname: account.nickname ?? undefined,
  };
  const form = useCheckedForm(
    resetPasswordForm,
    async ({ password }) => {
      await call('user/reset_password', { token, password });
      noteEntrant(entrant);
      // Every login of that account has ended, which this shows if this browser's was one.
      void refreshPersonalData();
    },
    { token },
  );

  function logIn(): void {
    noteEntrant(entrant);
    askForAccount('login', homePath());
  }

  return (
    <>
      <Form form={form} action={t('Change password')} done={calls['user/reset_password'].success}>
        <TextField
          label={entrant.nickname ? t('Nickname') : t('Account')}
          autoComplete="username"
          value={entrant.nickname ?? entrant.email}
          readOnly
        />
        <NewPasswordFields field={form.field} label={t('New Password')} />
      </Form>
      {form.failure && <AskAgain>{t('Get a new link')}</AskAgain>}
      {form.isSent && <Button onClick={logIn}>{t('Log in')}</Button>}
    </>
  );
}

/** A link that no longer works says so before she has typed anything. */
function CheckedLink({ token }: { token: string }): ReactNode {
  const query = useQuery({
    queryKey: ['reset link', token],
    queryFn: () => call('user/check_reset_link', { token }),
    // Asked once a visit: her own reset uses the link up, and that is no failure.
    staleTime: Infinity,
    gcTime: 0,
  });
  if (failedWith(query.error, 201) || failedWith(query.error, 400)) {
    return (
      <>
        <Notice tone="bad">{reasonFor(query.error)}</Notice>
        <AskAgain>{t('Get a new link')}</AskAgain>
      </>
    );
  }
  return (
    <Loaded query={query}>{(account) => <ResetForm token={token} account={account} />}</Loaded>
  );
}

export function ResetPasswordPage(): ReactNode {
  const token = useMailedToken();
  return (
    <FixedPageFrame page={PAGES.resetPassword} icon={KeyRound} hue="sun">
      <Card>
        {token ? (
          <CheckedLink token={token} />
        ) : (
          <>
            <p>{t('To choose a new password, open the link that we mail you.')}</p>
            <AskAgain>{t('Get a link')}</AskAgain>
          </>
        )}
      </Card>
    </FixedPageFrame>
  );
}
