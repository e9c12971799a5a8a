import type { Profile } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { call } from '../../shared/api/client';
import { Form, useCheckedForm } from '../../shared/Form';
import { NicknameField } from '../../shared/NicknameField';
import { storeProfile } from '../../shared/profile';
import { TextArea, TextField } from '../../ui/Field';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';

const EDIT = calls['user/edit_profile'];

export function DetailsCard({ profile }: { profile: Profile }): ReactNode {
  const { user_name, phone_number, address, is_child } = profile;
  const form = useCheckedForm(
    EDIT.request,
    (values) => call('user/edit_profile', values).then(storeProfile),
    is_child ? { user_name } : { user_name, phone_number, address },
  );
  const typedName = useWatch({ control: form.control, name: 'user_name' });

  return (
    <Card title="Details">
      <Form form={form} action="Save">
        {is_child ? (
          <NicknameField
            onPick={(nickname) => form.fill('user_name', nickname)}
            {...form.field('user_name')}
          />
        ) : (
          <>
            <TextField label="User Name" autoComplete="nickname" {...form.field('user_name')} />
            <TextField
              label="Mobile Number"
              type="tel"
              autoComplete="tel"
              {...form.field('phone_number')}
            />
            <TextArea
              label="Address"
              rows={2}
              autoComplete="street-address"
              {...form.field('address')}
            />
          </>
        )}
        {is_child && typedName !== user_name && (
          <Notice>
            Once you save, you log in as <strong>{typedName}</strong>, and no longer as {user_name}.
            We will tell your parent.
          </Notice>
        )}
        {form.isSent && <Notice tone="good">{EDIT.success}</Notice>}
      </Form>
    </Card>
  );
}
