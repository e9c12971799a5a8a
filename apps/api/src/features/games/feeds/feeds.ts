/** Keeping a feed, and its shapes on the wire. */
import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { FeedKind, Feed as FeedOnWire, FeedPreview } from '@playloft/contracts';
import { type Feed, given, Prisma, type Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { discard, keepIfDone } from '../../../platform/files/discard';
import type { Services } from '../../../services';
import { audit, type Attribution } from '../../people/staff/audit';
import { categoriesFor, categoryFor, type CategoryMap } from './categories';
import { type FeedPage, kindOfFirstPage, readFeedPage } from './document';
import { createSieve } from './sieve';

const SAMPLE_SIZE = 12;
const MAX_CATEGORY_NAMES = 300;

export async function toFeed(db: Transaction, feed: Feed): Promise<FeedOnWire> {
  const { id, name, kind, url, publish, status, error } = feed;
  return {
    id,
    name,
    kind,
    url,
    category_map: feed.categoryMap as CategoryMap,
    publish,
    refresh_hours: feed.refreshHours,
    status,
    error,
    report: feed.report as FeedOnWire['report'],
    imported_at: feed.importedAt?.toISOString() ?? null,
    games: await db.game.count({ where: { feedId: id } }),
    drafts: await db.game.count({ where: { feedId: id, hidden: true } }),
  };
}

export function previewOf(
  kind: FeedKind,
  { rows }: FeedPage,
  choices: CategoryMap,
): Omit<FeedPreview, 'feed'> {
  const { report, sift } = createSieve(kind);
  const sample: FeedPreview['sample'] = [];
  const counts = new Map<string, number>();
  for (const row of rows) {
    for (const { name, description, image, embedUrl, categoryNames } of sift([row])) {
      for (const category of categoryNames) counts.set(category, (counts.get(category) ?? 0) + 1);
      if (sample.length >= SAMPLE_SIZE) continue;
      const categories = categoriesFor(categoryNames, choices);
      sample.push({ name, description: description ?? '', image, embed_url: embedUrl, categories });
    }
  }
  const categories = [...counts]
    .sort(([, one], [, other]) => other - one)
    .slice(0, MAX_CATEGORY_NAMES)
    .map(([name, games]) => ({ name, games, category: categoryFor(name, choices) }));
  return { rows: rows.length, sample, categories, problems: report.problems };
}

/** Stores a feed's file, as a new feed or in place of the file of feed `id`. */
export async function keepFeedFile(
  services: Services,
  attribution: Attribution,
  file: string,
  { id, name, publish }: { id?: number; name?: string; publish?: boolean },
): Promise<{ feed: Feed; page: FeedPage }> {
  const page = await readFeedPage(await readFile(file));
  const kind = kindOfFirstPage(page);
  const fileKey = `feeds/${randomUUID()}.json`;
  const data = { fileKey, ...given({ name, publish }) };

  async function save(tx: Transaction): Promise<Feed> {
    if (!id) return tx.feed.create({ data: { name: kind, kind, ...data } });
    const old = await tx.feed.findUniqueOrThrow({ where: { id } });
    if (!old.fileKey) throw refusal(`${old.name} comes from an address, not from a file`);
    if (old.kind !== kind)
      throw refusal(`This is a ${kind} feed, and ${old.name} is a ${old.kind} feed`);
    await discard(services, tx, old.fileKey);
    // The last import's refused rows were rows of the old file.
    return tx.feed.update({ where: { id }, data: { ...data, report: Prisma.DbNull, error: null } });
  }

  return keepIfDone(services, fileKey, async () => {
    await services.files.write(fileKey, createReadStream(file));
    return services.db.$transaction(async (tx) => {
      const feed = await save(tx);
      await audit(services, tx, { ...attribution, action: 'upload', subject: `feed ${feed.id}` });
      return { feed, page };
    });
  });
}
