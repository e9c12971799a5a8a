import type { ReactNode } from 'react';
import { currentPath } from '../../../shared/device/language';
import {
  type AccountDialog,
  closeDialog,
  openDialog,
  useDialogs,
} from '../../../shared/session/dialogs';
import { startSession } from '../../../shared/session/session';
import { useOnward } from '../../../shared/page/useOnward';
import { keepWelcomeStep } from '../../../shared/session/welcome';
import { AvatarDialog } from './AvatarDialog';
import { ForgotPasswordDialog } from './ForgotPasswordDialog';
import { LoginDialog } from './LoginDialog';
import { LogoutDialog } from './LogoutDialog';
import { ReferralDialog } from './ReferralDialog';
import { RegisterDialog } from './RegisterDialog';
import { Welcome } from './Welcome';

/** The account dialogs, and what leads from one to the next. */
export function AccountDialogs({ open }: { open: AccountDialog }): ReactNode {
  const leadOn = useOnward();
  const destination = useDialogs((dialogs) => dialogs.destination);
  const errand = useDialogs((dialogs) => dialogs.errand);

  function enter(userId: string, isNew: boolean): void {
    // The answer may come after she has closed the dialog and begun a game.
    const isAwaited = useDialogs.getState().open === open;
    if (isAwaited) closeDialog();
    if (isAwaited && isNew) {
      keepWelcomeStep(userId, 'avatar');
      openDialog('welcome');
    }
    startSession(userId);
    errand?.();
    if (destination !== currentPath() + location.search) leadOn(destination);
  }

  switch (open) {
    case 'login':
      return <LoginDialog onLogin={enter} />;
    case 'register':
      return <RegisterDialog onLogin={enter} />;
    case 'forgotPassword':
      return <ForgotPasswordDialog />;
    case 'welcome':
      return <Welcome />;
    case 'avatar':
      return <AvatarDialog onDone={closeDialog} />;
    case 'referral':
      return <ReferralDialog onDone={closeDialog} />;
    case 'logout':
      return <LogoutDialog />;
  }
}
