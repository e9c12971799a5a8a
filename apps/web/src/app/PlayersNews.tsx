import { type ReactNode, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { InboxButton } from '../features/people/notices/InboxButton';
import { PrizeNews } from '../features/play/events/PrizeNews';
import { useSettings } from '../shared/page/settings';
import { sendProofs } from '../shared/rewards/deviceBadges';

/** What a visitor never needs. Key it by the player. */
export function PlayersNews(): ReactNode {
  const hasBadges = useSettings().flags.achievements;
  useEffect(() => {
    if (!hasBadges) return undefined;
    const send = (): void => void sendProofs();
    send();
    addEventListener('online', send);
    return () => removeEventListener('online', send);
  }, [hasBadges]);

  return (
    <>
      <InboxButton />
      {createPortal(<PrizeNews />, document.body)}
    </>
  );
}
