import { t } from './messages';

/** `par` lanterns are touched to make a level, so that many touches solve it. */
export const LEVELS = [
  { name: t('Porch'), side: 3, par: 3 },
  { name: t('Garden'), side: 4, par: 5 },
  { name: t('Festival'), side: 5, par: 8 },
];
