/** The endless curve: each stage is reached by bursting lines, and brings in something new. */
import { at } from '@playloft/engine/rules';
import { t } from './messages';
import type { Tier } from './shapes';

export interface StagePlan {
  /** Lines burst before it begins. */
  lines: number;
  news: string;
  tiers: readonly Tier[];
  /** The chance that a dealt shape carries a gem, or a bomb. */
  gems: number;
  bombs: number;
  /** Ice blocks that form with each deal. */
  ice: number;
  /** How many of the three shapes are sure to fit, one after another. */
  sureToFit: number;
}

const EASY: Tier[] = ['easy'];
const LARGE: Tier[] = ['easy', 'large'];
const ALL: Tier[] = ['easy', 'large', 'awkward'];

export const STAGES: readonly StagePlan[] = [
  { lines: 0, news: t('Fill a line'), tiers: EASY, gems: 0, bombs: 0, ice: 0, sureToFit: 3 },
  { lines: 4, news: t('Gems pay extra'), tiers: EASY, gems: 0.3, bombs: 0, ice: 0, sureToFit: 3 },
  { lines: 12, news: t('Bigger shapes'), tiers: LARGE, gems: 0.25, bombs: 0, ice: 0, sureToFit: 3 },
  { lines: 22, news: t('Bombs blast'), tiers: LARGE, gems: 0.2, bombs: 0.15, ice: 0, sureToFit: 3 },
  {
    lines: 36,
    news: t('Ice bursts twice'),
    tiers: LARGE,
    gems: 0.2,
    bombs: 0.15,
    ice: 1,
    sureToFit: 3,
  },
  { lines: 54, news: t('Odd shapes'), tiers: ALL, gems: 0.25, bombs: 0.12, ice: 1, sureToFit: 2 },
  { lines: 80, news: t('Deep freeze'), tiers: ALL, gems: 0.3, bombs: 0.1, ice: 2, sureToFit: 1 },
  { lines: 120, news: t('Blizzard'), tiers: ALL, gems: 0.4, bombs: 0.08, ice: 3, sureToFit: 1 },
];

export function stageIndexAt(lines: number): number {
  return STAGES.findLastIndex((stage) => stage.lines <= lines);
}

export function stageAt(lines: number): StagePlan {
  return at(STAGES, stageIndexAt(lines));
}
