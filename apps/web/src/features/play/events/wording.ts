import type { EventPrize, EventSummary } from '@playloft/contracts';
import { t } from '../../../messages';
import { formatAnd } from '../../../ui/format';

export const STATUS_LABELS: Record<EventSummary['status'], string> = {
  upcoming: t('Coming up'),
  live: t('Live now'),
  provisional: t('Provisional results'),
  final: t('Final results'),
};

export function describePrize({ coins, item }: Pick<EventPrize, 'coins' | 'item'>): string {
  const money = coins > 0 && t('{coins, plural, one {# coin} other {# coins}}', { coins });
  return formatAnd([item, money].flatMap((part) => part || []));
}
