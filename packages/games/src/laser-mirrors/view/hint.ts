import type { Advice } from '../advice';
import { t } from '../messages';

const FAULTS = {
  dark: t('No light reaches this mirror'),
  spoils: t('This mirror keeps the ringed flower shut'),
  deadEnd: t('As they stand, some flower stays shut. Move this one'),
  astray: t('This mirror is needed elsewhere'),
};

export function reasonFor(advice: Advice): string {
  return advice.kind === 'set'
    ? t(
        '{mirrors, plural, one {A mirror here opens the ringed flower} other {# mirrors, starting here, open the ringed flower}}',
        { mirrors: advice.mirrors },
      )
    : FAULTS[advice.kind];
}
