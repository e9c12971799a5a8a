import type { Profile } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { call } from '../../../shared/api/client';
import { downloadJson } from '../../../shared/device/download';
import { storeProfile } from '../../../shared/account/profile';
import { endSession } from '../../../shared/session/session';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { ChangeEmailDialog, ChangePasswordDialog, DeleteAccountDialog } from './accountDialogs';

const DIALOGS = {
  email: ChangeEmailDialog,
  password: ChangePasswordDialog,
  deletion: DeleteAccountDialog,
};

async function downloadMyData(): Promise<void> {
  downloadJson('my-data.json', await call('user/export_my_data', {}));
}

async function logOutEverywhere(): Promise<void> {
  await call('user/logout_everywhere', {});
  endSession('logout');
}

function describeEmail({ pending_email, email_address, email_verified }: Profile): string {
  if (pending_email)
    return t('Changes to {pendingEmail} once you confirm that', { pendingEmail: pending_email });
  if (!email_address) return t('You need one to collect prizes');
  return email_verified ? t('Confirmed') : t('Not confirmed yet. You need that to collect prizes');
}

export function AccountCard({ profile }: { profile: Profile }): ReactNode {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const OpenDialog = open && DIALOGS[open];
  const awaitsConfirmation =
    profile.pending_email ?? (profile.email_address && !profile.email_verified);

  return (
    <Card title={t('Login and data')}>
      <Lines>
        {!profile.is_child && (
          <Line
            title={profile.email_address ?? t('No email address')}
            detail={describeEmail(profile)}
          >
            <Button tone="plain" aria-label={t('Change email')} onClick={() => setOpen('email')}>
              {t('Change')}
            </Button>
          </Line>
        )}
        <Line title={t('Password')} detail={profile.has_password ? undefined : t('None yet')}>
          <Button
            tone="plain"
            aria-label={t('Change password')}
            onClick={() => setOpen('password')}
          >
            {t('Change')}
          </Button>
        </Line>
      </Lines>
      {awaitsConfirmation && (
        <ActionButton
          key={profile.pending_email}
          tone="plain"
          action={() => call('user/resend_verification', {})}
          done={calls['user/resend_verification'].success}
        >
          {t('Send the confirmation again')}
        </ActionButton>
      )}
      {profile.pending_email && (
        <ActionButton
          tone="plain"
          action={() => call('user/cancel_email_change', {}).then(storeProfile)}
        >
          {t('Cancel the change of address')}
        </ActionButton>
      )}
      <ActionButton tone="plain" action={downloadMyData}>
        {t('Download my data')}
      </ActionButton>
      <ActionButton tone="plain" action={logOutEverywhere}>
        {t('Log out everywhere')}
      </ActionButton>
      <Button tone="text" onClick={() => setOpen('deletion')}>
        {t('Delete my account')}
      </Button>
      {OpenDialog && <OpenDialog profile={profile} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
