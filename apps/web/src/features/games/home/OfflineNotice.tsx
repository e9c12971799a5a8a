import { onlineManager } from '@tanstack/react-query';
import { type ReactNode, useSyncExternalStore } from 'react';
import { t } from '../../../messages';
import { Notice } from '../../../ui/Notice';

export function OfflineNotice(): ReactNode {
  const isOnline = useSyncExternalStore(
    (notify) => onlineManager.subscribe(notify),
    () => navigator.onLine,
  );
  return (
    !isOnline && (
      <Notice>{t('You are offline. Games that you have opened before still play.')}</Notice>
    )
  );
}
