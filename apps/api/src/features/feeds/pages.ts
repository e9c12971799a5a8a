/** A feed's pages, from its file or by its distributor's way of paging. */
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type FeedKind, UPLOAD_LIMITS } from '@playloft/contracts';
import { SECOND_MS } from '../../platform/clock';
import type { Feed } from '../../platform/database/client';
import { refusal } from '../../platform/failure';
import { fetchPublic } from '../../platform/public-fetch';
import type { Services } from '../../services';
import { type FeedPage, readFeedPage } from './document';

const MAX_PAGES = 5000;
/** GameMonetize blocks a caller that makes a few large requests in ten seconds. */
const LARGE_PAGE = { rows: 500, pauseMs: 10 * SECOND_MS };
/** Someone is waiting for a preview, behind a connection that may not idle for a minute. */
const PREVIEW_TIMEOUT_MS = 45 * SECOND_MS;

async function fetchPage(
  { config }: Services,
  url: URL,
  kind?: FeedKind,
  timeoutMs?: number,
): Promise<FeedPage> {
  const rules = { allowedHosts: config.FEED_HOSTS, maxBytes: UPLOAD_LIMITS.feedBytes, timeoutMs };
  return readFeedPage(await fetchPublic(url, rules), kind);
}

export async function firstPage(
  services: Services,
  { url, fileKey }: Pick<Feed, 'url' | 'fileKey'>,
): Promise<FeedPage> {
  if (fileKey) return readFeedPage(await buffer(await services.files.read(fileKey)));
  return fetchPage(services, new URL(url ?? ''), undefined, PREVIEW_TIMEOUT_MS);
}

function nextAddress(kind: FeedKind, url: URL, { rows, nextUrl }: FeedPage): URL | undefined {
  if (kind === 'GamePix')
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
    const page: FeedPage = await fetchPage(services, url, feed.kind);
    // One endpoint ignores `page`, and sends the same rows for ever.
    const opening = JSON.stringify(page.rows[0] ?? null);
    if (openings.has(opening)) return;
    if (openings.add(opening).size > MAX_PAGES) throw refusal(`A feed may have ${MAX_PAGES} pages`);
    url = nextAddress(feed.kind, url, page);
    yield { rows: page.rows, isLast: !url };
    if (url && page.rows.length >= LARGE_PAGE.rows) await sleep(LARGE_PAGE.pauseMs);
  }
}
