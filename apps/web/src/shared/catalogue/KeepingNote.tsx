import type { ReactNode } from 'react';
import { t } from '../../messages';
import { useKept } from './kept';

export function KeepingNote(): ReactNode {
  const { progress, hasFailed } = useKept();
  if (hasFailed)
    return (
      <span role="alert">
        {t('That could not be kept. Check your connection and your free space.')}
      </span>
    );
  if (progress === undefined) return null;
  return <output>{t('Downloading… {percent}%', { percent: Math.floor(100 * progress) })}</output>;
}
