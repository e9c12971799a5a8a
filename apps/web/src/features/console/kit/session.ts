import type { StaffMember } from '@playloft/contracts';
import { create } from 'zustand';

interface StaffSession {
  /** Who signed in last. It outlasts a sign-in that lapses, and so does her half-filled form. */
  member: StaffMember | undefined;
  /** Undefined until the server has said. */
  isSignedIn: boolean | undefined;
}

export const useStaffSession = create<StaffSession>(() => ({
  member: undefined,
  isSignedIn: undefined,
}));

export function useIsAdmin(): boolean {
  return useStaffSession(({ member }) => member?.role === 'admin');
}
