import { t } from '../messages';

/** What a form says of a field before anything is typed. `fields.ts` enforces it. */
export const PASSWORD_LENGTH = { least: 5, most: 16 };

export const NAME_RULES = t('3 to 30 letters, numbers or spaces.');
