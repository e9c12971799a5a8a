import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Button } from '../../ui/Button';
import { Page, PageHeading } from '../../ui/layout';
import { Empty } from '../../ui/states';
import { askForAccount } from './dialogs';

/** Stands in for a page that only a player may see, and brings her back to it. */
export function LoginRequired({ title }: { title: string }): ReactNode {
  return (
    <Page width="form">
      <PageHeading title={title} />
      <Empty
        title={t('Log in to see this page')}
        action={<Button onClick={() => askForAccount('login')}>{t('Log in')}</Button>}
      >
        {t('An account keeps your scores, coins and progress on every device.')}
      </Empty>
    </Page>
  );
}
