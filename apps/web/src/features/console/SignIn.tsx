import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { EmailField } from '../../shared/EmailField';
import { Form, useCheckedForm } from '../../shared/Form';
import { Logo } from '../../shared/Logo';
import { useSettings } from '../../shared/settings';
import { usePageTitle } from '../../shared/title';
import { PasswordField } from '../../ui/Field';
import { Card, Muted, PageHeading } from '../../ui/layout';
import { ask, refresh } from './kit/api';
import styles from './Layout.module.css';
import { enter } from './staff/entrance';

export function SignInForm({ email = '' }: { email?: string }): ReactNode {
  const form = useCheckedForm(
    calls['admin/login'].request,
    async (values) => {
      enter(await ask('admin/login', values));
      void refresh();
    },
    { email_address: email },
  );
  return (
    <Form form={form} action="Sign in">
      <EmailField autoComplete="username" {...form.field('email_address')} />
      <PasswordField label="Password" autoComplete="current-password" {...form.field('password')} />
    </Form>
  );
}

export function SignInPage(): ReactNode {
  const { name } = useSettings();
  usePageTitle('Console');
  return (
    <main className={styles.door}>
      <Card>
        <PageHeading title="Console" icon={<Logo sizePx={60} />}>
          For the staff of {name}
        </PageHeading>
        <SignInForm />
        <Muted>
          The first admin is made on the server, with <code>playloft staff create</code>.
        </Muted>
      </Card>
    </main>
  );
}
