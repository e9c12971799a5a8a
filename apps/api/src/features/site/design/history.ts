/** The list of changes, and undoing one. */
import type { ManagedArticle } from '@playloft/contracts';
import type { Transaction } from '../../../platform/database/client';
import { readDesign } from '../../../platform/design/stored';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import { checkGamesCanReturn } from '../../games/curation/deleting';
import { unpatchGames } from '../../games/curation/patches';
import { checkIsLatest, type Patch, type Patches, undoably } from '../../people/staff/changes';
import { undoRows } from '../../people/staff/rows';
import { readArticle, writeArticle } from '../publishing/articles';
import { editDesign } from './editing';
import { labelsOf } from './words';

async function undoDesign(tx: Transaction, patch: Patch<'design'>): Promise<Patches['design']> {
  checkIsLatest(patch, await readDesign(tx), (fields) => `the ${labelsOf(fields)}`);
  return editDesign(tx, patch.before ?? {});
}

async function undoArticle(tx: Transaction, patch: Patch<string>): Promise<Patches['article']> {
  const now = await readArticle(tx, patch.key);
  checkIsLatest(patch, now, () => `"${now?.title ?? patch.key}"`);
  return writeArticle(
    tx,
    patch.key,
    patch.before && ({ ...now, ...patch.before } as ManagedArticle),
  );
}

export const historyConsole = {
  async 'admin/list_changes'(page, { db }) {
    const { rows, next_cursor } = await readPage(page, (window) =>
      db.siteChange.findMany({ omit: { patches: true }, orderBy: { id: 'desc' }, ...window }),
    );
    const changes = rows.map(({ createdAt, ...change }) => ({
      ...change,
      created_at: createdAt.toISOString(),
    }));
    return { changes, total: await db.siteChange.count(), next_cursor };
  },

  async 'admin/undo_change'({ id }, context) {
    let skipped = 0;
    const { change_id } = await undoably(context, async (tx) => {
      const change = await tx.siteChange.findUniqueOrThrow({ where: { id } });
      if (change.undone) throw refusal('This change has been undone already');
      const { design, article, games = [], rows } = change.patches as Patches;
      if (rows?.table === 'games') await checkGamesCanReturn(tx, rows.patches);
      const patches = {
        design: design && (await undoDesign(tx, design)),
        article: article && (await undoArticle(tx, article)),
        games: await unpatchGames(context, tx, games),
        rows: rows && (await undoRows(tx, rows)),
      };
      skipped = games.length - patches.games.length;
      if (!design && !article && !rows && patches.games.length === 0) {
        throw refusal('A later change has touched each of these games. Undo that one first.');
      }
      await tx.siteChange.update({ where: { id }, data: { undone: true }, select: { id: true } });
      // Undoing an undoing is doing it again.
      const [, verb, subject = change.summary] = /^(undo|redo) (.*)/s.exec(change.summary) ?? [];
      return { action: verb === 'undo' ? 'redo' : 'undo', subject, patches };
    });
    return { change_id, skipped };
  },
} satisfies Partial<Handlers>;
