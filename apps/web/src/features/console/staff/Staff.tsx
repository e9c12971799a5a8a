import type { StaffMember } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { EmailField } from '../../../shared/forms/EmailField';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { PasswordField, SelectField } from '../../../ui/Field';
import { formatDay } from '../../../ui/format';
import { Confirm, Opener } from '../kit/actions';
import { change } from '../kit/api';
import { Options } from '../kit/fields';
import { Pill, type Status } from '../kit/marks';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { useStaffSession } from '../kit/session';
import { Subject, Table } from '../kit/Table';
import { STAFF_PASSWORD_LENGTH } from './passwordLength';

const ROLES = { moderator: 'Moderator', admin: 'Admin' };
const TWO_STEP: Record<StaffMember['two_step'], Status> = {
  on: ['On', 'good'],
  off: ['Off', 'quiet'],
  required: ['Not set up yet', 'waiting'],
};
const POWERS = {
  moderator: 'A moderator answers the inbox, reviews runs, and renames and bans players.',
  admin: 'An admin can do everything, including refunds and changes to staff.',
};

function NewMember({ close }: { close: () => void }): ReactNode {
  const form = useCheckedForm(
    calls['admin/create_staff'].request,
    (values) => change('admin/create_staff', values, 'Member added.').then(close),
    { role: 'moderator' },
  );
  return (
    <Form form={form} action="Add">
      <EmailField autoComplete="off" {...form.field('email_address')} />
      <SelectField label="Role" hint={POWERS.moderator} {...form.field('role')}>
        <Options choices={ROLES} />
      </SelectField>
      <PasswordField
        label="Password"
        hint="12 to 72 characters. Pass it on yourself: no mail is sent."
        length={STAFF_PASSWORD_LENGTH}
        autoComplete="new-password"
        {...form.field('password')}
      />
    </Form>
  );
}

function MemberActions({ member: { id, email, role } }: { member: StaffMember }): ReactNode {
  const other = role === 'admin' ? 'moderator' : 'admin';
  return (
    <>
      <Confirm
        label={`Make ${other}`}
        title={`Change the role of ${email}?`}
        isSafe
        run={() => change('admin/set_staff_role', { id, role: other }, 'Role changed.')}
      >
        {POWERS[other]}
      </Confirm>
      <Confirm
        label="Remove"
        title={`Remove ${email}?`}
        run={() => change('admin/delete_staff', { id }, 'Member removed.')}
      >
        Their sign-ins end at once. What they did stays in the audit log.
      </Confirm>
    </>
  );
}

export function Staff(): ReactNode {
  const query = useStaffQuery('admin/list_staff', {});
  const myId = useStaffSession(({ member }) => member?.id);
  const add = (
    <Opener label="Add a member" title="Add a member of staff" tone="primary">
      {(close) => <NewMember close={close} />}
    </Opener>
  );
  return (
    <ConsolePage title="Staff" about="Staff accounts are separate from players’." actions={add}>
      <Loaded query={query}>
        {({ staff }) => (
          <Table
            label="Staff"
            rows={staff}
            keyOf={({ id }) => id}
            empty="No staff"
            columns={{
              Member: ({ id, email }) => <Subject detail={id === myId && 'You'}>{email}</Subject>,
              Role: ({ role }) => ROLES[role],
              'Two-step': ({ two_step }) => <Pill status={TWO_STEP[two_step]} />,
              Since: ({ created_at }) => formatDay(created_at),
            }}
            actions={(member) => member.id !== myId && <MemberActions member={member} />}
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
