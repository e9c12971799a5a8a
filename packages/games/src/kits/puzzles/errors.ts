import type { Option } from '@playloft/engine/rules';
import { t } from '../messages';

/** Whether a puzzle marks what is wrong. It changes only what is shown. */
export type Errors = 'shown' | 'hidden';

export const ERRORS: Option<Errors> = {
  label: t('Mistakes'),
  default: 'shown',
  choices: [
    { value: 'shown', label: t('Mark them') },
    { value: 'hidden', label: t('Say nothing') },
  ],
};
