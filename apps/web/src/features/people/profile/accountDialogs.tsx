/** The changes that ask for the current password first. */
import { PAGES, type Profile } from '@playloft/contracts';
import { calls, changePasswordForm } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { EmailField } from '../../../shared/forms/EmailField';
import { type FieldBinding, Form, useCheckedForm } from '../../../shared/forms/Form';
import { NewPasswordFields } from '../../../shared/forms/NewPasswordFields';
import { storeProfile } from '../../../shared/account/profile';
import { endSession } from '../../../shared/session/session';
import { keysUnder, remove } from '../../../shared/device/storage';
import { useOnward } from '../../../shared/page/useOnward';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { PasswordField } from '../../../ui/Field';

interface Props {
  profile: Profile;
  onClose: () => void;
}

interface CurrentPasswordProps {
  profile: Profile;
  field: (name: 'current_password') => FieldBinding;
}

function CurrentPassword({ profile, field }: CurrentPasswordProps): ReactNode {
  if (!profile.has_password) return null;
  return (
    <>
      {/* Tells a password manager whose password this is. */}
      <input
        hidden
        readOnly
        autoComplete="username"
        value={profile.email_address ?? profile.user_name}
      />
      <PasswordField
        label={t('Current Password')}
        autoComplete="current-password"
        {...field('current_password')}
      />
    </>
  );
}

export function ChangePasswordDialog({ profile, onClose }: Props): ReactNode {
  const form = useCheckedForm(changePasswordForm, (values) =>
    call('user/change_password', values).then(storeProfile),
  );
  return (
    <Dialog title={t('Change Password')} onClose={onClose}>
      <Form form={form} action={t('Change password')} done={calls['user/change_password'].success}>
        <CurrentPassword profile={profile} field={form.field} />
        <NewPasswordFields field={form.field} label={t('New Password')} />
      </Form>
    </Dialog>
  );
}

export function ChangeEmailDialog({ profile, onClose }: Props): ReactNode {
  const { request, success } = calls['user/change_email'];
  const form = useCheckedForm(request, (values) =>
    call('user/change_email', values).then(storeProfile),
  );
  return (
    <Dialog title={t('Change Email Address')} onClose={onClose}>
      <Form form={form} action={t('Send the link')} done={success}>
        <EmailField label={t('New Email Address')} {...form.field('email_address')} />
        <CurrentPassword profile={profile} field={form.field} />
      </Form>
    </Dialog>
  );
}

export function DeleteAccountDialog({ profile, onClose }: Props): ReactNode {
  const leadOn = useOnward();
  const { request, success } = calls['user/delete_account'];
  const form = useCheckedForm(request, async (values) => {
    await call('user/delete_account', values);
    endSession('logout');
    // Whatever this device keeps for a player has her id in its key.
    for (const key of keysUnder('')) if (key.includes(profile.user_id)) remove(key);
    leadOn(PAGES.success.path, { state: { farewell: success } });
  });
  return (
    <Dialog title={t('Delete your account?')} onClose={onClose}>
      <Form form={form} action={t('Delete for good')} tone="danger">
        <p>{t('Your scores, coins and progress go with it. This cannot be undone.')}</p>
        {profile.is_child && <p>{t('We will tell your parent.')}</p>}
        <CurrentPassword profile={profile} field={form.field} />
        <Button tone="plain" onClick={onClose}>
          {t('Keep my account')}
        </Button>
      </Form>
    </Dialog>
  );
}
