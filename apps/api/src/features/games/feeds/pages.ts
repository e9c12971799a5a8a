/** A feed's pages, from its file or by its distributor's way of paging. */
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type FeedKind, UPLOAD_LIMITS } from '@playloft/contracts';
import { MINUTE_MS, SECOND_MS } from '../../../platform/clock';
import type { Feed } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { fetchPublic, HostBusy } from '../../../platform/public-fetch';
import type { Services } from '../../../services';
import { type FeedPage, readFeedPage } from './document';

const MAX_PAGES = 5000;
/** GameMonetize blocks a caller that makes a few large requests in ten seconds. */
const LARGE_PAGE = { rows: 500, pauseMs: 10 * SECOND_MS };
/** Someone is waiting for a preview, behind a connection that may not idle for a minute. */
const PREVIEW_TIMEOUT_MS = 45 * SECOND_MS;
/** A busy host is given these pauses in turn, or what it asks for up to the longest. */
const PAUSES_MS = [1, 5, 15, 60, 120, 300, 300, 300].map((seconds) => seconds * SECOND_MS);
const LONGEST_PAUSE_MS = 5 * MINUTE_MS;

async function fetchPage(
  { config }: Services,
  url: URL,
  kind?: FeedKind,
  timeoutMs?: number,
): Promise<FeedPage> {
  const rules = {
    accept: 'application/json, text/csv',
    allowedHosts: config.FEED_HOSTS,
    maxBytes: UPLOAD_LIMITS.feedBytes,
    timeoutMs,
  };
  return readFeedPage(await fetchPublic(url, rules), kind);
}

async function fetchPatiently(services: Services, feed: Feed, url: URL): Promise<FeedPage> {
  for (const pauseMs of PAUSES_MS) {
    try {
      return await fetchPage(services, url, feed.kind);
    } catch (error) {
      if (!(error instanceof HostBusy)) throw error;
      // A sign of life, or the import would be taken for dead and started again.
      const data = { touchedAt: services.clock.now() };
      await services.db.feed.update({ where: { id: feed.id }, data });
      await sleep(Math.min(error.waitMs ?? pauseMs, LONGEST_PAUSE_MS), undefined, { ref: false });
    }
  }
  return fetchPage(services, url, feed.kind);
}

export async function firstPage(
  services: Services,
  { url, fileKey }: Pick<Feed, 'url' | 'fileKey'>,
): Promise<FeedPage> {
  if (fileKey) return readFeedPage(await buffer(await services.files.read(fileKey)));
  return fetchPage(services, new URL(url ?? ''), undefined, PREVIEW_TIMEOUT_MS);
}

function nextAddress(kind: FeedKind, url: URL, { rows, nextUrl }: FeedPage): URL | undefined {
  if (kind === 'GamePix' || (kind === 'List' && nextUrl))
    return nextUrl && URL.canParse(nextUrl, url.href) ? new URL(nextUrl, url) : undefined;
  const isPaged = kind === 'GameDistribution' || url.searchParams.has('page');
  if (!isPaged || rows.length === 0) return undefined;
  const next = new URL(url);
  next.searchParams.set('page', String((Number(url.searchParams.get('page')) || 1) + 1));
  return next;
}

export async function* pagesOf(
  services: Services,
  feed: Feed,
): AsyncGenerator<{ rows: unknown[]; isLast: boolean }> {
  if (!feed.url) {
    yield { rows: (await firstPage(services, feed)).rows, isLast: true };
    return;
  }
  const openings = new Set<string>();
  let url: URL | undefined = new URL(feed.url);
  while (url) {
    const page: FeedPage = await fetchPatiently(services, feed, url);
    // One endpoint ignores `page`, and sends the same rows for ever.
    const opening = JSON.stringify(page.rows[0] ?? null);
    if (openings.has(opening)) return;
    if (openings.add(opening).size > MAX_PAGES) throw refusal(`A feed may have ${MAX_PAGES} pages`);
    url = nextAddress(feed.kind, url, page);
    yield { rows: page.rows, isLast: !url };
    if (url && page.rows.length >= LARGE_PAGE.rows) await sleep(LARGE_PAGE.pauseMs);
  }
}
