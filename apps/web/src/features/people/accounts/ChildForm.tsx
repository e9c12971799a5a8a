import { childRegisterForm } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { EmailField } from '../../../shared/forms/EmailField';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { NewPasswordFields } from '../../../shared/forms/NewPasswordFields';
import { NicknameField } from '../../../shared/forms/NicknameField';
import { useSettings } from '../../../shared/page/settings';
import { Notice } from '../../../ui/Notice';

interface ChildFormProps {
  age: number;
  /** The parent has been written to about this nickname. */
  onAsked: (nickname: string) => void;
}

export function ChildForm({ age, onAsked }: ChildFormProps): ReactNode {
  const form = useCheckedForm(childRegisterForm, async (account) => {
    await call('user/register_child', { ...account, age });
    onAsked(account.user_name);
  });
  if (!useSettings().sends_mail) {
    return (
      <Notice>{t('We cannot write to your parent yet. You can play without an account.')}</Notice>
    );
  }
  return (
    <Form form={form} action={t('Register')} takesFocus>
      <EmailField
        label={t('Parent’s Email Address')}
        hint={t('We will ask them first.')}
        autoComplete="off"
        {...form.field('parent_email')}
      />
      <NicknameField
        onPick={(nickname) => form.fill('user_name', nickname)}
        {...form.field('user_name')}
      />
      <NewPasswordFields field={form.field} />
    </Form>
  );
}
