import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { EmailField } from '../../../shared/forms/EmailField';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { PasswordField } from '../../../ui/Field';
import { Muted } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { ask } from '../kit/api';
import { consolePath } from '../kit/paths';
import { Door } from '../SignIn';
import { enter } from '../staff/entrance';
import { STAFF_PASSWORD_LENGTH } from '../staff/passwordLength';

/** Where the link that a new site prints leads. */
export function Claim(): ReactNode {
  const token = useLocation().hash.slice(1);
  const form = useCheckedForm(calls['admin/claim_site'].request.omit({ token: true }), (account) =>
    ask('admin/claim_site', { ...account, token }).then(enter),
  );
  return (
    <Door title="Welcome">
      {token ? (
        <Form form={form} action="Become the admin">
          <p>First, your own sign-in. Then a short guide makes the site yours.</p>
          <EmailField autoComplete="username" {...form.field('email_address')} />
          <PasswordField
            label="Password"
            autoComplete="new-password"
            hint="At least 12 characters."
            length={STAFF_PASSWORD_LENGTH}
            {...form.field('password')}
          />
        </Form>
      ) : (
        <Notice tone="bad">Open the whole link that the site printed as it started.</Notice>
      )}
      <Muted>
        Already on the staff? <Link to={consolePath()}>Sign in</Link>
      </Muted>
    </Door>
  );
}
