/** What a list or a page shows in place of its content. */
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../messages';
import owl from './art/owl.svg';
import { Button } from './Button';
import styles from './states.module.css';

export function Spinner(): ReactNode {
  return (
    <span className={styles.spinner}>
      <i />
      <i />
      <i />
    </span>
  );
}

export function Loading(): ReactNode {
  return (
    <output className={styles.state}>
      <Spinner />
      <span className="visually-hidden">{t('Loading...')}</span>
    </output>
  );
}

/** The loft's resident. */
export function Owl(): ReactNode {
  return <img className={styles.owl} src={owl} alt="" width={160} height={140} />;
}

interface EmptyProps {
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, action, children }: EmptyProps): ReactNode {
  return (
    <div className={styles.state}>
      <Owl />
      <p className={styles.title}>{title}</p>
      {children && <p className={styles.detail}>{children}</p>}
      {action}
    </div>
  );
}

interface FailedProps {
  title?: string;
  reason: string;
  onRetry: () => void;
}

export function Failed({
  title = t('Something went wrong'),
  reason,
  onRetry,
}: FailedProps): ReactNode {
  const retry = (
    <Button onClick={onRetry}>
      <RotateCw size={20} /> {t('Retry')}
    </Button>
  );
  return (
    <div role="alert">
      <Empty title={title} action={retry}>
        {reason}
      </Empty>
    </div>
  );
}

export const OFFLINE = {
  title: t('You are offline'),
  reason: t('This needs a connection. Games that you have opened before still play.'),
};

export function Offline({ onRetry }: Pick<FailedProps, 'onRetry'>): ReactNode {
  return <Failed {...OFFLINE} onRetry={onRetry} />;
}

/** Covers the window while the site's settings or the console's code load. */
export function Splash(): ReactNode {
  return <output className={styles.splash}>{t('Loading...')}</output>;
}
