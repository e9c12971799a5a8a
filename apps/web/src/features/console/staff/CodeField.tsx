import { type ReactNode, useEffect, useRef } from 'react';
import type { FieldBinding } from '../../../shared/forms/Form';
import { TextField } from '../../../ui/Field';

interface CodeFieldProps extends FieldBinding {
  takesRecovery?: boolean;
  /** For when it appears in a form that is already being filled in. */
  takesFocus?: boolean;
}

export function CodeField({ takesRecovery, takesFocus, ...binding }: CodeFieldProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) holder.current?.querySelector('input')?.focus();
  }, [takesFocus]);
  return (
    <div ref={holder}>
      <TextField
        label="Code"
        hint={`Six digits from your authenticator app${takesRecovery ? ', or a recovery code' : ''}.`}
        autoComplete="one-time-code"
        autoCapitalize="off"
        inputMode={takesRecovery ? 'text' : 'numeric'}
        {...binding}
      />
    </div>
  );
}
