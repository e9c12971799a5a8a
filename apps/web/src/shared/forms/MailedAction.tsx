import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Notice } from '../../ui/Notice';
import { ActionButton } from './ActionButton';
import { useMailedToken } from './mailedToken';

interface MailedActionProps {
  action: (token: string) => Promise<unknown>;
  done: string;
  children: string;
}

/** The button that spends a mailed link. Without one it could only fail, so it says what is missing. */
export function MailedAction({ action, done, children }: MailedActionProps): ReactNode {
  const token = useMailedToken();
  if (!token)
    return <Notice>{t('Please open the whole link in the mail that we sent you.')}</Notice>;
  return (
    <ActionButton action={() => action(token)} done={done}>
      {children}
    </ActionButton>
  );
}
