import type { Feed, FeedReport } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../ui/format';
import { Pill, Progress } from '../kit/marks';

export const FEED_FILES = '.json,.csv,.tsv,.txt';

export function isImporting({ status }: Feed): boolean {
  return status === 'queued' || status === 'importing';
}

export function isAnyImporting({ feeds }: { feeds: Feed[] }): boolean {
  return feeds.some(isImporting);
}

export function summarise({ added, updated, unchanged, refused }: FeedReport): string {
  return Object.entries({ added, updated, unchanged, refused })
    .map(([outcome, count]) => `${formatNumber(count)} ${outcome}`)
    .join(', ');
}

export function FeedStatus({ feed }: { feed: Feed }): ReactNode {
  if (feed.status === 'queued') return <Progress label="Waiting to start" />;
  if (feed.status === 'importing') {
    const { read = 0, total } = feed.report ?? {};
    const label = `Read ${formatNumber(read)}${total ? ` of ${formatNumber(total)}` : ''}`;
    return <Progress label={label} share={total ? read / total : undefined} />;
  }
  if (feed.status === 'failed') return <Pill status={['Failed', 'bad']} />;
  return <Pill status={feed.imported_at ? ['Imported', 'good'] : ['Not imported', 'waiting']} />;
}
