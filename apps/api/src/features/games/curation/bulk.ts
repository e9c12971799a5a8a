/** The console's calls for many games at once. */
import { type CheckedRequestOf, TAG_LIMITS } from '@playloft/contracts';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import { checkCategories } from '../catalogue/own-categories';
import { tagOf } from '../catalogue/tags/tags';
import { withoutCaseOrAccents } from '../catalogue/tags/words';
import { exportGames, importGames } from './csv';
import { gamesMatching, tagKeyOf, tagSpellings } from './filter';
import { changeGames, type GameEdit, type Patchable } from './patches';

type Request = CheckedRequestOf<'admin/change_games'>;

function actionOf({
  hidden,
  add_tags,
  remove_tags,
  add_categories,
  remove_categories,
}: Request): string {
  const steps = [
    hidden !== undefined && (hidden ? 'hide' : 'publish'),
    ...[...remove_tags, ...remove_categories].map((name) => `take "${name}" off`),
    ...[...add_tags, ...add_categories].map((name) => `put "${name}" on`),
  ];
  return steps.filter(Boolean).join(' and ');
}

function editorFor(request: Request): (game: Patchable) => GameEdit {
  const { hidden, add_tags, add_categories, remove_categories } = request;
  // Thousands of games share a few hundred words, so each is worked out once.
  const keys = new Map<string, string>();
  function keyOf(word: string): string {
    const key = keys.get(word) ?? tagKeyOf(word);
    keys.set(word, key);
    return key;
  }
  const removed = request.remove_tags.map(keyOf);

  return (game) => {
    const tags = game.tags.filter((word) => !removed.includes(keyOf(word)));
    for (const word of add_tags) if (!tags.map(keyOf).includes(keyOf(word))) tags.push(word);
    if (tags.length > Math.max(TAG_LIMITS.count, game.tags.length)) {
      throw refusal(`${game.name} would have more than ${TAG_LIMITS.count} tags`);
    }
    const kept = game.categories.filter((name) => !remove_categories.includes(name));
    return {
      hidden: hidden ?? game.hidden,
      tags,
      categories: [...new Set([...kept, ...add_categories])],
    };
  };
}

export const bulkConsole = {
  async 'admin/change_games'(request, context) {
    checkCategories(context.design.current(), request.add_categories);
    const where = await gamesMatching(context.db, request.filter);
    return changeGames(context, actionOf(request), where, editorFor(request));
  },

  async 'admin/list_tags'({ query, ...page }, { db }) {
    const byKey = new Map<string, { slug: string; title: string; ids: Set<number> }>();
    for (const { word, ids } of await tagSpellings(db)) {
      const tag = tagOf(word);
      if (!tag || !withoutCaseOrAccents(tag.title).includes(withoutCaseOrAccents(query))) continue;
      const counted = byKey.get(tag.key) ?? { slug: tag.slug, title: tag.title, ids: new Set() };
      for (const id of ids) counted.ids.add(id);
      byKey.set(tag.key, counted);
    }
    const all = [...byKey.values()]
      .map(({ ids, ...tag }) => ({ ...tag, games: ids.size }))
      .sort((one, other) => other.games - one.games || one.slug.localeCompare(other.slug));
    const { rows, next_cursor } = await readPage(page, async ({ skip, take }) =>
      all.slice(skip, skip + take),
    );
    return { tags: rows, total: all.length, next_cursor };
  },

  'admin/export_games': exportGames,
  'admin/import_games': importGames,
} satisfies Partial<Handlers>;
