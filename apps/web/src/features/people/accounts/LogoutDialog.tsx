import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call, failedWith, reasonFor } from '../../../shared/api/client';
import { closeDialog } from '../../../shared/session/dialogs';
import { endSession } from '../../../shared/session/session';
import { Button } from '../../../ui/Button';
import { Dialog, DialogActions } from '../../../ui/Dialog';
import { Notice } from '../../../ui/Notice';
import { signOutOfGoogle } from './social/google';

/** Only the server can clear the cookie, so a logout that does not reach it has not happened. */
async function logOut(): Promise<void> {
  try {
    await call('user/logout', {});
  } catch (error) {
    if (!failedWith(error, 401)) throw error;
  }
  endSession('logout');
  signOutOfGoogle();
  closeDialog();
}

export function LogoutDialog(): ReactNode {
  const logout = useMutation({ mutationFn: logOut });
  return (
    <Dialog title={t('Log Out')} onClose={closeDialog}>
      <p>{t('Do you want to logout?')}</p>
      {logout.error && <Notice tone="bad">{reasonFor(logout.error)}</Notice>}
      <DialogActions>
        <Button tone="plain" onClick={closeDialog}>
          {t('No')}
        </Button>
        <Button busy={logout.isPending} onClick={() => logout.mutate()}>
          {t('Yes')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
