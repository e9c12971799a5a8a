import { PASSWORD_LENGTH } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { PasswordField } from '../../ui/Field';
import type { FieldBinding } from './Form';

interface NewPasswordFieldsProps {
  field: (name: 'password' | 'confirm_password') => FieldBinding;
  label?: string;
}

export function NewPasswordFields({
  field,
  label = 'Password',
}: NewPasswordFieldsProps): ReactNode {
  return (
    <>
      <PasswordField
        label={label}
        hint={`${PASSWORD_LENGTH.least} to ${PASSWORD_LENGTH.most} characters.`}
        length={PASSWORD_LENGTH}
        autoComplete="new-password"
        {...field('password')}
      />
      <PasswordField
        label="Confirm Password"
        length={PASSWORD_LENGTH}
        autoComplete="new-password"
        {...field('confirm_password')}
      />
    </>
  );
}
