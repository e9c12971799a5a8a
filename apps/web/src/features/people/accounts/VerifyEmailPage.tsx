import { PAGES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { askForAccount } from '../../../shared/session/dialogs';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { MailedAction } from '../../../shared/forms/MailedAction';
import { storeProfile } from '../../../shared/account/profile';
import { useUserId } from '../../../shared/session/session';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';

export function VerifyEmailPage(): ReactNode {
  const userId = useUserId();
  return (
    <FixedPageFrame page={PAGES.verifyEmail} icon={MailCheck} hue="mint">
      <Card>
        <p>
          {t('You can play without confirming your address, but you need it to collect prizes.')}
        </p>
        {userId ? (
          <MailedAction
            action={(token) => call('user/verify_email', { token }).then(storeProfile)}
            done={calls['user/verify_email'].success}
          >
            {t('Confirm')}
          </MailedAction>
        ) : (
          <Button onClick={() => askForAccount('login')}>{t('Log in to confirm')}</Button>
        )}
      </Card>
    </FixedPageFrame>
  );
}
