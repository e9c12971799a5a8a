import { PAGES } from '@playloft/contracts';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '../../../messages';
import { useSettings } from '../../../shared/page/settings';
import { Badge } from '../../../ui/Badge';
import { Promotion } from '../../../ui/Promotion';

export function DailyPromotion(): ReactNode {
  const navigate = useNavigate();
  if (!useSettings().flags.coins) return null;
  const { path, title } = PAGES.dailyChallenge;
  return (
    <Promotion
      tone="daily"
      picture={<Badge icon={CalendarDays} hue="mint" sizePx={64} />}
      label={t('New every day')}
      title={title}
      action={t('Play')}
      onClick={() => void navigate(path)}
    >
      {t('Keep your streak alive')}
    </Promotion>
  );
}
