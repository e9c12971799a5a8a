import type { Advice } from '../advice';
import { t } from '../messages';

export function reasonFor({ kind, gain }: Advice): string {
  if (kind === 'pair') return t('This makes room for a move that removes crossings');
  if (kind === 'fresh') return t('Small moves will not free this knot. Rebuild from here');
  return t(
    '{gain, plural, one {Moving this drop here removes # crossing} other {Moving this drop here removes # crossings}}',
    { gain },
  );
}
