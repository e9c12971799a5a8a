/** Which of the site's dialogs is open. Any feature may ask for one; the app shows it. */
import { create } from 'zustand';
import { currentPath } from '../device/language';
import { storedUserId } from './loginHint';
import { welcomeStepOf } from './welcome';

export type AccountDialog =
  | 'login'
  | 'register'
  | 'forgotPassword'
  | 'welcome'
  | 'avatar'
  | 'referral'
  | 'logout';
export type DialogName = AccountDialog | 'favourites' | 'language' | 'newsletter';

/** Who is trying to get in. A child has a nickname, if only an empty one so far. */
export interface Entrant {
  email?: string;
  nickname?: string;
}

interface Dialogs {
  open: DialogName | undefined;
  /** Where a login or a registration leads once it is done. */
  destination: string;
  /** What she was doing when she was asked to log in. */
  errand?: () => void;
  /** Carried from one dialog to the next, so that nothing is typed twice. */
  entrant: Entrant;
}

export const useDialogs = create<Dialogs>(() => ({
  open: welcomeStepOf(storedUserId()) && 'welcome',
  destination: '/',
  entrant: {},
}));

export function openDialog(name: DialogName): void {
  useDialogs.setState({ open: name });
}

export function closeDialog(): void {
  useDialogs.setState({ open: undefined, entrant: {} });
}

export function noteEntrant(details: Entrant): void {
  useDialogs.setState(({ entrant }) => ({ entrant: { ...entrant, ...details } }));
}

/** A login that something prompted returns to it, so the destination defaults to this page. */
export function askForAccount(
  form: 'login' | 'register' | 'forgotPassword',
  destination = currentPath() + location.search,
  errand?: () => void,
): void {
  useDialogs.setState({ open: form, destination, errand });
}
