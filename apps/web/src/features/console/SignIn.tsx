import { MESSAGES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { type ReactNode, useState } from 'react';
import { reasonFor } from '../../shared/api/client';
import { EmailField } from '../../shared/forms/EmailField';
import { Form, useCheckedForm } from '../../shared/forms/Form';
import { useSettings } from '../../shared/page/settings';
import { usePageTitle } from '../../shared/page/title';
import { PasswordField } from '../../ui/Field';
import { Card, Muted, PageHeading } from '../../ui/layout';
import { ask, refresh } from './kit/api';
import { SiteIcon } from './kit/SiteIcon';
import styles from './Layout.module.css';
import { CodeField } from './staff/CodeField';
import { enter } from './staff/entrance';

export function SignInForm({ email = '' }: { email?: string }): ReactNode {
  const [needsCode, setNeedsCode] = useState(false);
  const form = useCheckedForm(
    calls['admin/login'].request,
    async (values) => {
      try {
        enter(await ask('admin/login', values));
        void refresh();
      } catch (error) {
        if (needsCode || reasonFor(error) !== MESSAGES.codeNeeded) throw error;
        setNeedsCode(true);
      }
    },
    { email_address: email },
  );
  return (
    <Form form={form} action="Sign in">
      <EmailField autoComplete="username" {...form.field('email_address')} />
      <PasswordField label="Password" autoComplete="current-password" {...form.field('password')} />
      {needsCode && <CodeField takesRecovery takesFocus {...form.field('code')} />}
    </Form>
  );
}

/** A page before the console proper. */
export function Door({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { name } = useSettings();
  usePageTitle(title);
  return (
    <main className={styles.door}>
      <Card>
        <PageHeading title={title} icon={<SiteIcon sizePx={60} />}>
          For the staff of {name}
        </PageHeading>
        {children}
      </Card>
    </main>
  );
}

export function SignInPage(): ReactNode {
  return (
    <Door title="Console">
      <SignInForm />
      <Muted>A new site prints a link for its first admin as it starts.</Muted>
    </Door>
  );
}
