/** The club's four members. She meets each of them on every course, and the last over all nine holes. */
import { at, lerp } from '@playloft/engine/rules';
import { ROUNDS } from './holes';
import { t } from './messages';

export type Member = 'cat' | 'bear' | 'fox' | 'person';

export interface Style {
  /** The powers that she tries straight at the cup, and in other directions. */
  direct: readonly number[];
  fanned: readonly number[];
  /** How many more cells she would go for the clover. */
  greed: number;
  /** What her miss is multiplied by, this many cells from the cup. */
  nerves(cells: number): number;
}

export const ALL_ROUND: Style = {
  direct: [20, 35, 50, 65, 85],
  fanned: [45, 80],
  greed: 0,
  nerves: () => 1,
};

export const MEMBER_NAMES: Record<Member, string> = {
  cat: t('Tiptoe'),
  bear: t('Wallop'),
  fox: t('Shamrock'),
  person: t('The Captain'),
};

export const RIVALS: readonly (Style & { member: Member; habit: string })[] = [
  {
    member: 'cat',
    habit: t('Tiptoe putts softly, and plays safe'),
    direct: [15, 25, 35, 45, 55],
    fanned: [35, 55],
    greed: -5,
    nerves: () => 0.85,
  },
  {
    ...ALL_ROUND,
    member: 'bear',
    habit: t('Wallop hits hard, and trusts the rails'),
    direct: [25, 45, 70, 85, 100],
    fanned: [80, 100],
  },
  { ...ALL_ROUND, member: 'fox', habit: t('Shamrock goes for every clover'), greed: 8 },
  {
    ...ALL_ROUND,
    member: 'person',
    habit: t('The Captain is deadly near the cup'),
    nerves: (cells) => (cells < 4 ? 0.45 : 1.1),
  },
];

export function rivalAt(level: number): (typeof RIVALS)[number] {
  return at(RIVALS, (level - 1) % RIVALS.length);
}

/** The members get steadier from course to course. */
export function shakinessAt(level: number): number {
  return lerp(1.05, 0.8, (level - 1) / (ROUNDS.length - 1));
}
