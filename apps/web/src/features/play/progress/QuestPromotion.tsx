import { PAGES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '../../../messages';
import { useSettings } from '../../../shared/page/settings';
import { Promotion } from '../../../ui/Promotion';

export function QuestPromotion(): ReactNode {
  const navigate = useNavigate();
  if (!useSettings().flags.quests) return null;
  return (
    <Promotion
      tone="quests"
      picture={
        <svg width={68} height={68} aria-hidden>
          <image href="/looks/chest.svg" width={68} height={68} />
        </svg>
      }
      label={t('Three a day')}
      title={PAGES.quests.title}
      action={t('See')}
      onClick={() => void navigate(PAGES.quests.path)}
    >
      {t('Earn more coins')}
    </Promotion>
  );
}
