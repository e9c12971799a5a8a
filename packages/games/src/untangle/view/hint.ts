import type { Advice } from '../advice';
import { t } from '../messages';

export const LESSONS = {
  thorn: t('A drop on a thorn cannot move'),
  ladybird: t('No thread may touch the ladybird'),
  flower: t('Leave a drop on the thirsty flower'),
  gold: t('The gold thread must end up short'),
  fly: t('Run a thread over the fly to catch it'),
};

export function reasonFor({ kind, gain, meets }: Advice): string {
  if (meets) return LESSONS[meets.kind];
  if (kind === 'pair') return t('This makes room for a move that removes crossings');
  if (kind === 'fresh') return t('Small moves will not free this knot. Rebuild from here');
  return t(
    '{gain, plural, one {Moving this drop here removes # crossing} other {Moving this drop here removes # crossings}}',
    { gain },
  );
}
