import { type Award, eventPath } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { personalQuery } from '../../../shared/api/queries';
import { useUserId } from '../../../shared/session/session';
import { useSettings } from '../../../shared/page/settings';
import { Button, ButtonLink } from '../../../ui/Button';
import { Toast } from '../../../ui/Toast';
import { describePrize } from './wording';

export function useMyPrizes(): Award[] {
  const userId = useUserId();
  const isOn = useSettings().flags.event && userId !== undefined;
  return (
    useQuery({ ...personalQuery(userId, 'games/get_my_prizes', {}), enabled: isOn }).data?.prizes ??
    []
  );
}

/** Tells a winner once, on whichever page she is. */
export function PrizeNews(): ReactNode {
  const award = useMyPrizes().find(({ seen }) => !seen);
  const [dismissed, setDismissed] = useState<Award>();
  if (!award || award === dismissed) return null;

  function dismiss(): void {
    setDismissed(award);
    // If this is lost, the worst is that she hears good news twice.
    call('games/mark_prizes_seen', {}).catch(() => undefined);
  }

  const actions = (
    <>
      <Button tone="plain" onClick={dismiss}>
        {t('Close')}
      </Button>
      <ButtonLink to={eventPath(award.event_id)} onClick={dismiss}>
        {t('See your prize')}
      </ButtonLink>
    </>
  );
  return (
    <Toast title={t('You won a prize!')} actions={actions}>
      {t('Place {rank} in {title} wins {prize}.', {
        rank: award.rank,
        title: award.title,
        prize: describePrize(award),
      })}
    </Toast>
  );
}
