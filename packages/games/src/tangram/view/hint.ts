import type { Advice } from '../advice';
import { t } from '../messages';

const FAULTS = {
  outside: t('This piece sticks out of the shadow'),
  overlaps: t('This piece lies on another'),
  blocks: t('Where it lies, the rest cannot all fit'),
};

export function reasonFor({ fault, choices }: Advice): string {
  return fault
    ? FAULTS[fault]
    : t(
        '{count, plural, one {This piece fits nowhere else} other {Of its # places, this leaves room for the rest}}',
        { count: choices },
      );
}
