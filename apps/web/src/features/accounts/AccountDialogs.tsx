import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { type AccountDialog, closeDialog, openDialog, useDialogs } from '../../shared/dialogs';
import { startSession } from '../../shared/session';
import { AvatarDialog } from './AvatarDialog';
import { ForgotPasswordDialog } from './ForgotPasswordDialog';
import { LoginDialog } from './LoginDialog';
import { LogoutDialog } from './LogoutDialog';
import { ReferralDialog } from './ReferralDialog';
import { RegisterDialog } from './RegisterDialog';
import { Welcome } from './Welcome';

/** The account dialogs, and what leads from one to the next. */
export function AccountDialogs({ open }: { open: AccountDialog }): ReactNode {
  const navigate = useNavigate();
  const { destination, errand } = useDialogs();

  function enter(userId: string, isNew: boolean): void {
    if (isNew) openDialog('welcome');
    else closeDialog();
    startSession(userId);
    errand?.();
    if (destination !== location.pathname + location.search) void navigate(destination);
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
      return <ReferralDialog />;
    case 'logout':
      return <LogoutDialog />;
  }
}
