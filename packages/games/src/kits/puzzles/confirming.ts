import type { Option } from '@playloft/engine/rules';
import { t } from '../messages';

/** A recorded run cannot take back a guess that has been judged, but it may hold one back. */
export type Confirming = 'once' | 'twice';

export const CONFIRMING: Option<Confirming> = {
  label: t('Guesses'),
  default: 'once',
  choices: [
    { value: 'once', label: t('Count at once') },
    { value: 'twice', label: t('Ask me first') },
  ],
};

export const HOW_TO_TAKE_BACK = t(
  'Under Levels you can be asked before a guess counts, so as to change your mind. Only a game that is not recorded can undo a guess that has counted.',
);
