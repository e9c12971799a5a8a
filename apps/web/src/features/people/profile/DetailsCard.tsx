import { NAME_RULES, type Profile, type RequestOf } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { NicknameField } from '../../../shared/forms/NicknameField';
import { storeProfile } from '../../../shared/account/profile';
import { TextArea, TextField } from '../../../ui/Field';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { rich } from '../../../ui/rich';

const EDIT = calls['user/edit_profile'];

export function DetailsCard({ profile }: { profile: Profile }): ReactNode {
  const { user_name, phone_number, address, is_child } = profile;
  const [savedText, setSavedText] = useState<string>();
  const form = useCheckedForm(
    EDIT.request,
    save,
    is_child ? { user_name } : { user_name, phone_number, address },
  );
  const typed = useWatch({ control: form.control });
  const typedName = typed.user_name;
  const typedText = JSON.stringify([typedName, typed.phone_number || '', typed.address || '']);

  async function save(values: RequestOf<'user/edit_profile'>): Promise<void> {
    storeProfile(await call('user/edit_profile', values));
    setSavedText(typedText);
  }

  return (
    <Card title={t('Details')}>
      <Form form={form} action={t('Save')}>
        {is_child ? (
          <NicknameField
            onPick={(nickname) => form.fill('user_name', nickname)}
            {...form.field('user_name')}
          />
        ) : (
          <>
            <TextField
              label={t('User Name')}
              hint={NAME_RULES}
              autoComplete="nickname"
              {...form.field('user_name')}
            />
            <TextField
              label={t('Mobile Number')}
              type="tel"
              autoComplete="tel"
              {...form.field('phone_number')}
            />
            <TextArea
              label={t('Address')}
              rows={2}
              autoComplete="street-address"
              {...form.field('address')}
            />
          </>
        )}
        {is_child && typedName !== user_name && (
          <Notice>
            {rich((slot) =>
              t(
                'Once you save, you log in as {part}, and no longer as {userName}. We will tell your parent.',
                { part: slot(<strong>{typedName}</strong>), userName: user_name },
              ),
            )}
          </Notice>
        )}
        {form.isSent && typedText === savedText && <Notice tone="good">{EDIT.success}</Notice>}
      </Form>
    </Card>
  );
}
