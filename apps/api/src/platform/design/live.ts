/** Each process holds the design in memory, so that no page or call waits to read it. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Design } from '@playloft/contracts';
import { SECOND_MS } from '../clock';
import type { Config } from '../config';
import type { Database } from '../database/client';
import { isEmbedded } from '../database/connection';
import { withEnvironment } from './environment';
import { readDesign } from './stored';

/** The design with the environment's settings over it. Each change makes a new object. */
export interface CurrentDesign extends Design {
  /** The slugs of the articles that lie at the root. */
  pages: string[];
}

export interface LiveDesign {
  current(): CurrentDesign;
  /** Call it once a change is committed. Other processes notice within a second. */
  refresh(): Promise<void>;
  close(): void;
}

const LOOK_EVERY_MS = SECOND_MS;

async function latestChangeId(db: Database): Promise<number> {
  return (await db.siteChange.aggregate({ _max: { id: true } }))._max.id ?? 0;
}

export async function openDesign(config: Config, db: Database, url: string): Promise<LiveDesign> {
  async function load(changeId: number): Promise<{ changeId: number; design: CurrentDesign }> {
    const design = withEnvironment(config, await readDesign(db));
    const pages = await db.article.findMany({ where: { kind: 'page' }, select: { slug: true } });
    return { changeId, design: { ...design, pages: pages.map(({ slug }) => slug).sort() } };
  }

  let held = await load(await latestChangeId(db));
  const closing = new AbortController();

  async function refresh(): Promise<void> {
    const changeId = await latestChangeId(db);
    if (changeId === held.changeId) return;
    const loaded = await load(changeId);
    // Of two loads that overlap, the older may end last.
    if (changeId > held.changeId) held = loaded;
  }

  async function watch({ signal }: AbortController): Promise<void> {
    for (;;) {
      await sleep(LOOK_EVERY_MS, undefined, { signal });
      // While the database is away, the last design stands.
      await refresh().catch(() => {});
    }
  }

  // The embedded database has one server, and so nobody else to hear from.
  if (!isEmbedded(url)) watch(closing).catch(() => {});
  return { current: () => held.design, refresh, close: () => closing.abort() };
}
