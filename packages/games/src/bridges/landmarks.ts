import { t } from './messages';

export const FIRST_LEVEL = { pillar: 5, lighthouse: 9, mist: 13, castle: 17 };
export const LESSONS = {
  pillar: t('A bridge must pass over each pillar'),
  lighthouse: t('A lighthouse is joined to every island in sight'),
  mist: t('Mist hides an island’s number'),
  castle: t('A castle has only double bridges'),
};

/** Whether a strait of each landmark may have so many bridges. */
export const ALLOWS = {
  lighthouse: (bridges: number): boolean => bridges > 0,
  castle: (bridges: number): boolean => bridges !== 1,
};
