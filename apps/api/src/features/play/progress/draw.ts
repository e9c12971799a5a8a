/** Which quests a day and a week have. They are drawn at the first need, and then stay. */
import { QUEST_PERIODS } from '@playloft/contracts';
import { createRng } from '@playloft/engine/rules';
import { DAY_MS } from '../../../platform/clock';
import type { Database, Game, Quest, Transaction } from '../../../platform/database/client';
import { LISTED, NOT_CASINO, OPERATORS_ORDER } from '../../games/catalogue/games';
import { spanOf } from '../boards/names';
import { type DrawnQuest, isPossible, spanName, type Task } from './quests';

/** The console's call has checked its words. */
export type StoredQuest = Quest & Task;

export async function storedQuests(tx: Transaction): Promise<StoredQuest[]> {
  return (await tx.quest.findMany({ orderBy: { id: 'asc' } })) as StoredQuest[];
}

/** The games whose runs count. All of ours play by touch, and a child may play each of these. */
export function questGames(tx: Transaction, now: Date): Promise<Game[]> {
  return tx.game.findMany({
    where: {
      ...LISTED,
      ...NOT_CASINO,
      earnsCoins: true,
      source: 'built_in',
      publishedAt: { lte: now },
    },
    orderBy: OPERATORS_ORDER,
  });
}

export function gamesFor<Found extends Pick<Game, 'categories'>>(
  { category }: Task,
  games: Found[],
): Found[] {
  return games.filter(({ categories }) => !category || categories.includes(category));
}

const A_DAY = 3;

/** One for any game and two for different categories, as far as the list allows. */
function pickDaily(shuffled: StoredQuest[]): StoredQuest[] {
  const general = shuffled.filter(({ category }) => !category).slice(0, 1);
  const oneOfEach = shuffled.filter(
    (quest) =>
      quest.category && quest === shuffled.find(({ category }) => category === quest.category),
  );
  return [...new Set([...general, ...oneOfEach, ...shuffled])].slice(0, A_DAY);
}

async function drawQuests(
  tx: Transaction,
  period: Task['period'],
  now: Date,
): Promise<DrawnQuest[]> {
  const games = await questGames(tx, now);
  const pool = (await storedQuests(tx)).filter(
    (quest) =>
      quest.enabled && quest.period === period && isPossible(quest, gamesFor(quest, games)),
  );
  const shuffled = createRng(spanOf(period, now).start.getTime() / DAY_MS).shuffled(pool);
  const span = spanName(period, now);
  return (period === 'day' ? pickDaily(shuffled) : shuffled.slice(0, 1)).map(
    ({ id, kind, category, goal, coins }) => ({ id, period, kind, category, goal, coins, span }),
  );
}

/** Undefined if nobody asked for that day's or week's. */
export async function findDraw(tx: Transaction, span: string): Promise<DrawnQuest[] | undefined> {
  const draw = await tx.questDraw.findUnique({ where: { span } });
  return draw?.quests as DrawnQuest[] | undefined;
}

const latest = new WeakMap<Database, Map<Task['period'], { span: string; quests: DrawnQuest[] }>>();

async function drawFor(
  db: Database,
  tx: Transaction,
  period: Task['period'],
  now: Date,
): Promise<DrawnQuest[]> {
  const span = spanName(period, now);
  const kept = latest.get(db)?.get(period);
  if (kept?.span === span) return kept.quests;

  const quests = await findDraw(tx, span);
  if (quests) {
    latest.set(db, new Map(latest.get(db)).set(period, { span, quests }));
    return quests;
  }
  // Not remembered yet, since this transaction may fail. Of two that draw at once, the first stands.
  const data = { span, quests: (await drawQuests(tx, period, now)).map((quest) => ({ ...quest })) };
  await tx.questDraw.createMany({ data, skipDuplicates: true });
  return (await findDraw(tx, span)) ?? [];
}

export async function questsAt(db: Database, tx: Transaction, now: Date): Promise<DrawnQuest[]> {
  const quests = [];
  for (const period of QUEST_PERIODS) quests.push(...(await drawFor(db, tx, period, now)));
  return quests;
}
