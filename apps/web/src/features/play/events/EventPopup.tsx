import { type ReactNode, useEffect } from 'react';
import { t } from '../../../messages';
import { writeText } from '../../../shared/device/storage';
import { Button } from '../../../ui/Button';
import { Dialog, DialogActions } from '../../../ui/Dialog';
import { ANNOUNCED_KEY } from './announced';
import styles from './events.module.css';
import type { LiveEvent } from './queries';
import { useJoin } from './useJoin';
import { describePrize } from './wording';

export function EventPopup({
  event,
  onClose,
}: {
  event: LiveEvent;
  onClose: () => void;
}): ReactNode {
  const join = useJoin(event.game);
  const firstPrize = event.prizes.find(({ rank }) => rank === 1);
  useEffect(() => writeText(ANNOUNCED_KEY, String(event.event_id)), [event.event_id]);

  function accept(): void {
    onClose();
    join();
  }

  const picture = <img className={styles.poster} src={event.banner.src} alt={event.banner.alt} />;
  return (
    <Dialog title={event.title} art={picture} onClose={onClose}>
      <p>
        {event.description}{' '}
        {firstPrize && (
          <strong>{t('First place wins {prize}.', { prize: describePrize(firstPrize) })}</strong>
        )}
      </p>
      <DialogActions>
        <Button tone="plain" onClick={onClose}>
          {t('Not now')}
        </Button>
        <Button onClick={accept}>{t('Join')}</Button>
      </DialogActions>
    </Dialog>
  );
}
