import type { EventPrize, EventSummary } from '@playloft/contracts';
import { formatCount } from '../../../ui/format';

export const STATUS_LABELS: Record<EventSummary['status'], string> = {
  upcoming: 'Coming up',
  live: 'Live now',
  provisional: 'Provisional results',
  final: 'Final results',
};

export function describePrize({ coins, item }: Pick<EventPrize, 'coins' | 'item'>): string {
  return [item, coins > 0 && formatCount(coins, 'coin')].filter(Boolean).join(' and ');
}
