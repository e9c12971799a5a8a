import { PAGES } from '@playloft/contracts';
import { calls, resetPasswordForm } from '@playloft/contracts/schemas';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/client';
import { refreshPersonalData } from '../../shared/api/queries';
import { homePath } from '../../shared/campaign';
import { askForAccount } from '../../shared/dialogs';
import { FixedPageFrame } from '../../shared/FixedPageFrame';
import { Form, useCheckedForm } from '../../shared/Form';
import { useMailedToken } from '../../shared/mailedToken';
import { NewPasswordFields } from '../../shared/NewPasswordFields';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/layout';

function AskAgain({ children }: { children: string }): ReactNode {
  return (
    <Button tone="plain" onClick={() => askForAccount('forgotPassword', homePath())}>
      {children}
    </Button>
  );
}

function ResetForm({ token }: { token: string }): ReactNode {
  const form = useCheckedForm(
    resetPasswordForm,
    async ({ password }) => {
      await call('user/reset_password', { token, password });
      // Every login of that account has ended, which this shows if this browser's was one.
      void refreshPersonalData();
    },
    { token },
  );
  return (
    <>
      <Form form={form} action="Change password" done={calls['user/reset_password'].success}>
        <NewPasswordFields field={form.field} label="New Password" />
      </Form>
      {form.failure && <AskAgain>Get a new link</AskAgain>}
      {form.isSent && <Button onClick={() => askForAccount('login', homePath())}>Log in</Button>}
    </>
  );
}

export function ResetPasswordPage(): ReactNode {
  const token = useMailedToken();
  return (
    <FixedPageFrame page={PAGES.resetPassword} icon={KeyRound} hue="sun">
      <Card>
        {token ? (
          <ResetForm token={token} />
        ) : (
          <>
            <p>To choose a new password, open the link that we mail you.</p>
            <AskAgain>Get a link</AskAgain>
          </>
        )}
      </Card>
    </FixedPageFrame>
  );
}
