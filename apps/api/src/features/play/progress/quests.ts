/** What a quest asks, in words and in figures. Nothing here reads or writes. */
import type { Category, QuestKind, QuestPlan } from '@playloft/contracts';
import { sum } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { isoDay } from '../../../platform/clock';
import { spanOf } from '../boards/names';
import type { Outing } from './career';

export type Task = Pick<QuestPlan, 'period' | 'kind' | 'category' | 'goal'>;

export interface DrawnQuest extends Task {
  id: number;
  coins: number;
  /** Its day or week, as `day:2026-12-31`. */
  span: string;
}

export const QUEST_POINTS = { day: 15, week: 60 };

export function spanName(period: Task['period'], time: Date): string {
  return `${period}:${isoDay(spanOf(period, time).start)}`;
}

const KINDS: Record<Category, string> = {
  Action: t('action', { context: 'kind of game' }),
  Adventure: t('adventure', { context: 'kind of game' }),
  Arcade: t('arcade', { context: 'kind of game' }),
  'Art&Design': t('art', { context: 'kind of game' }),
  Board: t('board', { context: 'kind of game' }),
  'Card Games': t('card', { context: 'kind of game' }),
  Casino: t('casino', { context: 'kind of game' }),
  Casual: t('casual', { context: 'kind of game' }),
  'Kids Games': t('kids’', { context: 'kind of game' }),
  Maths: t('maths', { context: 'kind of game' }),
  Puzzle: t('puzzle', { context: 'kind of game' }),
  Racing: t('racing', { context: 'kind of game' }),
  Sports: t('sports', { context: 'kind of game' }),
  Word: t('word', { context: 'kind of game' }),
};

function titlesForAny(goal: number): Record<QuestKind, string> {
  return {
    runs: t('Finish {goal, plural, one {a game} other {# games}}', { goal }),
    wins: t('Win {goal, plural, one {a game} other {# games}}', { goal }),
    games: t('Play {goal, plural, one {a different game} other {# different games}}', { goal }),
    categories: t('Play {goal, plural, one {# kind} other {# kinds}} of game', { goal }),
    new_games: t('Try {goal, plural, one {a new game} other {# new games}}', { goal }),
    days: t('Play on {goal, plural, one {a day} other {# days}}', { goal }),
  };
}

function titlesFor(kind: string, goal: number): Record<QuestKind, string> {
  const takesAn = goal === 1 && /^[aeiou]/.test(kind);
  return {
    runs: takesAn
      ? t('Finish an {kind} game', { kind })
      : t('Finish {goal, plural, one {a {kind} game} other {# {kind} games}}', { goal, kind }),
    wins: takesAn
      ? t('Win an {kind} game', { kind })
      : t('Win {goal, plural, one {a {kind} game} other {# {kind} games}}', { goal, kind }),
    games: t(
      'Play {goal, plural, one {a different {kind} game} other {# different {kind} games}}',
      { goal, kind },
    ),
    categories: t('Play {goal, plural, one {# kind} other {# kinds}} of {kind} game', {
      goal,
      kind,
    }),
    new_games: t('Try {goal, plural, one {a new {kind} game} other {# new {kind} games}}', {
      goal,
      kind,
    }),
    days: t('Play {kind} games on {goal, plural, one {a day} other {# days}}', { goal, kind }),
  };
}

export function titleOf({ kind, category, goal }: Task): string {
  return (category ? titlesFor(KINDS[category], goal) : titlesForAny(goal))[kind];
}

const distinct = (values: unknown[]): number => new Set(values).size;

const COUNTS: Record<QuestKind, (outings: Outing[]) => number> = {
  runs: (outings) => sum(outings.map(({ runs }) => runs)),
  wins: (outings) => sum(outings.map(({ wins }) => wins)),
  games: (outings) => distinct(outings.map(({ game }) => game)),
  // By its first category alone, or one game could count as two kinds.
  categories: (outings) => distinct(outings.map(({ categories }) => categories[0])),
  new_games: (outings) => outings.filter(({ isNew }) => isNew).length,
  days: (outings) => distinct(outings.map(({ day }) => day)),
};

/** `time` is any within the quest's day or week. */
export function progressIn(task: Task, outings: Outing[], time: Date): number {
  const { start, end } = spanOf(task.period, time);
  const [first, beyond] = [isoDay(start), isoDay(end)];
  const fitting = outings.filter(
    ({ day, categories }) =>
      day >= first && day < beyond && (!task.category || categories.includes(task.category)),
  );
  return Math.min(task.goal, COUNTS[task.kind](fitting));
}

/** Whether these games, which are those that it takes, leave a way to finish it. */
export function isPossible(task: Task, games: { categories: string[] }[]): boolean {
  const { kind, goal, period } = task;
  if (kind === 'categories') return distinct(games.map(({ categories }) => categories[0])) >= goal;
  if (kind === 'days' && goal > (period === 'day' ? 1 : 7)) return false;
  return games.length >= (kind === 'games' || kind === 'new_games' ? goal : 1);
}

const SUGGESTED_GAMES = 3;

/** The first few games of which each would bring the quest on, even after those before it. */
export function suggestionsFor<Game extends { slug: string; categories: string[] }>(
  task: Task,
  games: Game[],
  outings: Outing[],
  now: Date,
): Game[] {
  const endless = { ...task, goal: Infinity };
  const imagined = [...outings];
  const helpful = games.filter(({ slug, categories }) => {
    const before = progressIn(endless, imagined, now);
    imagined.push({ day: isoDay(now), game: slug, categories, runs: 1, wins: 1, isNew: true });
    return progressIn(endless, imagined, now) > before;
  });
  return [...new Set([...helpful, ...games])].slice(0, SUGGESTED_GAMES);
}
