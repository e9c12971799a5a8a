import type { FormEvent } from 'react';
import { noteEntrant, useDialogs } from '../../../shared/session/dialogs';

interface CarriedEmail {
  defaultValue: string | undefined;
  onInput: (event: FormEvent<HTMLInputElement>) => void;
}

/** The props of an address field that begins with what the dialog before it was given. */
export function carriedEmail(): CarriedEmail {
  return {
    defaultValue: useDialogs.getState().entrant.email,
    onInput: ({ currentTarget }) => noteEntrant({ email: currentTarget.value }),
  };
}
