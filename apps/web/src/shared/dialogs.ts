/** Which of the site's dialogs is open. Any feature may ask for one; the app shows it. */
import { create } from 'zustand';

export type AccountDialog =
  | 'login'
  | 'register'
  | 'forgotPassword'
  | 'welcome'
  | 'avatar'
  | 'referral'
  | 'logout';
export type DialogName = AccountDialog | 'favourites' | 'newsletter';

interface Dialogs {
  open: DialogName | undefined;
  /** Where a login or a registration leads once it is done. */
  destination: string;
  /** What she was doing when she was asked to log in. */
  errand?: () => void;
}

export const useDialogs = create<Dialogs>(() => ({ open: undefined, destination: '/' }));

export function openDialog(name: DialogName): void {
  useDialogs.setState({ open: name });
}

export function closeDialog(): void {
  useDialogs.setState({ open: undefined });
}

/** A login that something prompted returns to it, so the destination defaults to this page. */
export function askForAccount(
  form: 'login' | 'register' | 'forgotPassword',
  destination = location.pathname + location.search,
  errand?: () => void,
): void {
  useDialogs.setState({ open: form, destination, errand });
}
