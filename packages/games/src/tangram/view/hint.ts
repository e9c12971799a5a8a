import type { Advice } from '../advice';
import { t } from '../messages';

import type { TwistKind } from '../twists';

export const LESSONS: Record<TwistKind, string> = {
  glued: t('The sealed piece cannot move'),
  outline: t('Only the outline shows'),
  stiff: t('Riveted pieces cannot turn'),
  star: t('The square must cover the star'),
  mist: t('A cloud hides part of the shadow'),
  wrapped: t('Fit three pieces to untie the large ones'),
  wire: t('No piece may cross the gold wire'),
  flicker: t('The shadow fades while you carry a piece'),
  corners: t('Each dot is the corner of a piece'),
  sketch: t('Copy the small sketch, round the sealed piece'),
  mirror: t('The sketch is upside down, as if in a pond'),
};

const FAULTS = {
  outside: t('This piece sticks out of the shadow'),
  overlaps: t('This piece lies on another'),
  blocks: t('Where it lies, the rest cannot all fit'),
};

export function reasonFor({ fault, choices }: Advice, lesson = ''): string {
  if (fault === 'twist') return lesson;
  return fault
    ? FAULTS[fault]
    : t(
        '{count, plural, one {This piece fits nowhere else} other {Of its # places, this leaves room for the rest}}',
        { count: choices },
      );
}
