import type { Category, QuestKind } from '@playloft/contracts';
import type { Prisma } from '../../../platform/database/client';
import { seedOnce } from '../../../platform/database/seed-once';
import type { Services } from '../../../services';

type Row = [kind: QuestKind, category: Category | null, goal: number, coins: number];

const DAILY: Row[] = [
  ['new_games', null, 1, 30],
  ['new_games', null, 2, 40],
  ['categories', null, 3, 30],
  ['runs', null, 3, 25],
  ['wins', null, 2, 30],
  ['runs', 'Action', 1, 20],
  ['runs', 'Adventure', 1, 20],
  ['runs', 'Arcade', 2, 20],
  ['games', 'Arcade', 2, 25],
  ['runs', 'Board', 1, 20],
  ['wins', 'Board', 1, 30],
  ['runs', 'Card Games', 1, 25],
  ['runs', 'Casual', 2, 20],
  ['runs', 'Kids Games', 2, 20],
  ['runs', 'Maths', 1, 20],
  ['wins', 'Puzzle', 2, 25],
  ['games', 'Puzzle', 2, 25],
  ['runs', 'Racing', 2, 20],
  ['games', 'Racing', 2, 25],
  ['runs', 'Sports', 2, 20],
  ['wins', 'Sports', 1, 25],
  ['runs', 'Word', 1, 20],
];

const WEEKLY: Row[] = [
  ['games', null, 10, 150],
  ['categories', null, 6, 150],
  ['new_games', null, 5, 150],
  ['days', null, 3, 120],
  ['wins', null, 15, 150],
];

export function seedQuests({ db }: Services): Promise<void> {
  const rows = (period: string, list: Row[]): Prisma.QuestCreateManyInput[] =>
    list.map(([kind, category, goal, coins]) => ({ period, kind, category, goal, coins }));
  return seedOnce(db, 'quests', (tx) =>
    tx.quest.createMany({ data: [...rows('day', DAILY), ...rows('week', WEEKLY)] }),
  );
}
