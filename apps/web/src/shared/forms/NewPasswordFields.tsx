import { PASSWORD_LENGTH } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { PasswordField } from '../../ui/Field';
import type { FieldBinding } from './Form';

interface NewPasswordFieldsProps {
  field: (name: 'password' | 'confirm_password') => FieldBinding;
  label?: string;
}

export function NewPasswordFields({
  field,
  label = t('Password'),
}: NewPasswordFieldsProps): ReactNode {
  return (
    <>
      <PasswordField
        label={label}
        hint={t('{least} to {most} characters.', {
          least: PASSWORD_LENGTH.least,
          most: PASSWORD_LENGTH.most,
        })}
        length={PASSWORD_LENGTH}
        autoComplete="new-password"
        {...field('password')}
      />
      <PasswordField
        label={t('Confirm Password')}
        length={PASSWORD_LENGTH}
        autoComplete="new-password"
        {...field('confirm_password')}
      />
    </>
  );
}
