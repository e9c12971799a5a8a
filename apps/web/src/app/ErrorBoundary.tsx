import { MESSAGES } from '@playloft/contracts';
import { Component, type ReactNode } from 'react';
import { t } from '../messages';
import { ApiError } from '../shared/api/client';
import { ChunkError } from '../shared/device/chunks';
import { PREFIX } from '../shared/device/language';
import { Button } from '../ui/Button';
import { Row } from '../ui/layout';
import { Owl } from '../ui/states';
import styles from './ErrorBoundary.module.css';

/** Needs no data and no router, since either may be what failed. */
function ErrorPage({ error }: { error: unknown }): ReactNode {
  const isExplained = error instanceof ChunkError || error instanceof ApiError;
  return (
    <main className={styles.page}>
      <Owl />
      <h1>{MESSAGES.unexpected}</h1>
      <p>{isExplained ? error.message : MESSAGES.wentWrong}</p>
      <Row>
        <Button onClick={() => location.reload()}>{t('Retry')}</Button>
        <Button tone="plain" onClick={() => location.assign(`${PREFIX}/`)}>
          {t('Go home')}
        </Button>
      </Row>
    </main>
  );
}

interface State {
  caught?: { error: unknown };
}

export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  override render(): ReactNode {
    const { caught } = this.state;
    return caught ? <ErrorPage error={caught.error} /> : this.props.children;
  }
}
