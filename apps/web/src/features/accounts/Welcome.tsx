import { type ReactNode, useState } from 'react';
import { closeDialog } from '../../shared/dialogs';
import { useSettings } from '../../shared/settings';
import { AvatarDialog } from './AvatarDialog';
import { ReferralDialog } from './ReferralDialog';

/** A new player's steps. Each can be skipped, and no game starts until they are over. */
export function Welcome(): ReactNode {
  const { flags } = useSettings();
  const [hasAvatar, setHasAvatar] = useState(false);
  if (hasAvatar) return <ReferralDialog />;
  return <AvatarDialog onDone={flags.referral ? () => setHasAvatar(true) : closeDialog} />;
}
