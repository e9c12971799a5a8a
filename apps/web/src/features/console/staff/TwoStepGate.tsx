import type { StaffMember } from '@playloft/contracts';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { Muted } from '../../../ui/layout';
import { useStaffSession } from '../kit/session';
import { Door, SignInPage } from '../SignIn';
import { signOut } from './entrance';
import { TwoStepSetup } from './TwoStep';

/** Stays shut until she has also seen her recovery codes. */
export function TwoStepGate({
  member,
  children,
}: {
  member: StaffMember;
  children: ReactNode;
}): ReactNode {
  const isSignedIn = useStaffSession((session) => session.isSignedIn);
  const [isShut, setShut] = useState(false);
  if (member.two_step === 'required' && !isShut) setShut(true);
  if (!isShut) return children;
  if (!isSignedIn) return <SignInPage />;
  return (
    <Door title="Two-step sign-in">
      <Muted>This site is public, so its admins need more than a password.</Muted>
      <TwoStepSetup onDone={() => setShut(false)} />
      <ActionButton tone="text" action={signOut}>
        Sign out
      </ActionButton>
    </Door>
  );
}
