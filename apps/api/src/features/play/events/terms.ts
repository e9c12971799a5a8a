import { t } from '../../../messages';
import type { Event } from '../../../platform/database/client';

/** The operator's own list of rules, or else the usual one. */
export function rulesOf({ rules, firstTryOnly, tiesByTime }: Event): string[] {
  if (rules.length > 0) return rules;
  return [
    firstTryOnly
      ? t('Everyone plays the same course. Only your first try counts, and the rest are practice.')
      : t('Everyone plays the same course. Try as often as you like: your best run counts.'),
    firstTryOnly
      ? t('A run must reach us before the end.')
      : t(
          'A run must reach us before the end. Think for as long as the game waits for you, but a game that never stops must be played without a long pause.',
        ),
    tiesByTime
      ? t('Equal scores go to the quicker run, and then to whoever set it first.')
      : t('A tie goes to whoever set the score first.'),
    t(
      'The best runs are reviewed before the results are final. Prizes need a confirmed email address.',
    ),
  ];
}
