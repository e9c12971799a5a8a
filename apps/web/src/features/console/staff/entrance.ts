import type { StaffMember } from '@playloft/contracts';
import { failedWith } from '../../../shared/api/client';
import { queryClient } from '../../../shared/api/queries';
import { ask, CONSOLE_KEY } from '../kit/api';
import { useStaffSession } from '../kit/session';

/** Takes only these fields, so that the token in a sign-in's answer is kept nowhere. */
export function enter({ id, email, role, created_at, two_step }: StaffMember): StaffMember {
  const member = { id, email, role, created_at, two_step };
  useStaffSession.setState({ member, isSignedIn: true });
  return member;
}

export function leave(): void {
  useStaffSession.setState({ member: undefined, isSignedIn: false });
  queryClient.removeQueries({ queryKey: [CONSOLE_KEY] });
}

export async function signOut(): Promise<void> {
  try {
    await ask('admin/logout', {});
  } catch (error) {
    if (!failedWith(error, 401)) throw error;
  }
  leave();
}
