import { type ReactNode, useState } from 'react';
import { t } from '../../messages';
import { Button } from '../../ui/Button';
import { Toast } from '../../ui/Toast';

/** Says that a dialog or a menu could not be loaded, and leaves the page under it alone. */
export function ChunkFailure({ message }: { message: string }): ReactNode {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const actions = (
    <>
      <Button tone="plain" onClick={() => setDismissed(true)}>
        {t('Close')}
      </Button>
      <Button onClick={() => location.reload()}>{t('Retry')}</Button>
    </>
  );
  return (
    <Toast title={message} actions={actions}>
      {t('Please check your connection.')}
    </Toast>
  );
}
