/** How soon an uploaded game of 100 MB starts, beside the same files on a static server. */
import { randomBytes } from 'node:crypto';
import {
  removeFolder,
  startBuiltSite,
  startStaticServer,
  temporaryFolder,
  zipOf,
} from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { launchOptions } from '@playloft/games/studio';
import { chromium } from '@playwright/test';
import { type Link, startLink } from './browser/link';
import { type Figure, median, timeMs } from './figures';
import { adminOf } from './staff';

const ROUNDS = 3;
/** As engines export: a large program, a larger pack, and many small assets. */
const MEGABYTES = {
  'game.wasm': 30,
  'game.data': 60,
  ...Object.fromEntries(range(40).map((at) => [`assets/${at}.ogg`, 0.25])),
};
const LINKS = [
  { name: '100 Mbit/s', bitsASecond: 100e6, isTargeted: true },
  { name: 'loopback', bitsASecond: Infinity, isTargeted: false },
];
/** A second visit still asks whether each file has changed, and fetches the portal's page. */
const MOST_AGAIN_KB = 100;

function gameFiles(): Record<string, string | Buffer> {
  const assets = Object.entries(MEGABYTES).map(([name, size]) => [name, randomBytes(size * 1e6)]);
  const page = `<!doctype html><title>Large</title><script type="module">
    const names = ${JSON.stringify(Object.keys(MEGABYTES))};
    await Promise.all(names.map(async (name) => (await fetch(name)).arrayBuffer()));
    console.log('Started');
  </script>`;
  return { 'index.html': page, ...Object.fromEntries(assets) };
}

interface Visits {
  firstMs: number;
  againKb: number;
}

/** In a profile on disk, since a private window's cache is too small for such files. */
async function visitTwice(url: string, link: Link): Promise<Visits> {
  const profile = await temporaryFolder();
  const proxy = { server: link.url, bypass: '<-loopback>' };
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, proxy });
  try {
    const page = await context.newPage();
    const visit = (): Promise<number> =>
      timeMs(() =>
        Promise.all([
          page.waitForEvent('console', (message) => message.text() === 'Started'),
          page.goto(url, { waitUntil: 'commit' }),
        ]),
      );
    const firstMs = await visit();
    await page.waitForLoadState('networkidle');
    await page.goto('about:blank');
    const before = link.bytes();
    await visit();
    return { firstMs, againKb: (link.bytes() - before) / 1000 };
  } finally {
    await context.close();
    await removeFolder(profile);
  }
}

async function compare(
  urls: Record<'ours' | 'plain', string>,
  { name, bitsASecond, isTargeted }: (typeof LINKS)[number],
): Promise<Figure[]> {
  const link = await startLink(bitsASecond, Object.values(urls));
  const visits: Record<keyof typeof urls, Visits[]> = { ours: [], plain: [] };
  for (const _round of range(ROUNDS)) {
    visits.plain.push(await visitTwice(urls.plain, link));
    visits.ours.push(await visitTwice(urls.ours, link));
  }
  link.stop();

  function figure(
    measure: string,
    field: keyof Visits,
    unit: string,
  ): Required<Omit<Figure, 'target'>> {
    const [value, plain] = [visits.ours, visits.plain].map((all) =>
      median(all.map((each) => each[field])),
    );
    return {
      measure,
      unit,
      value: value ?? 0,
      baseline: { name: 'the static server', value: plain ?? 0 },
    };
  }
  const start = figure(`From the link to the game’s start, over ${name}`, 'firstMs', 'ms');
  if (!isTargeted) return [start];
  // The static server's is nothing, of which no ratio can be taken.
  const { baseline: _nothing, ...again } = figure('Downloaded on a second visit', 'againKb', 'KB');
  return [
    { ...start, target: { text: 'at most 1.1 ×', met: start.value <= 1.1 * start.baseline.value } },
    { ...again, target: { text: 'none of the game’s files', met: again.value <= MOST_AGAIN_KB } },
  ];
}

export default async function uploads(): Promise<Figure[]> {
  const [site, plain] = [await startBuiltSite(), await startStaticServer()];
  try {
    const files = gameFiles();
    await plain.write(files);
    const admin = await adminOf(site);
    const { id = 0, slug = '' } =
      (await admin.upload('admin/upload_game', zipOf(files))).body ?? {};
    await admin.call('admin/edit_game', { id, hidden: false });
    const figures: Figure[] = [];
    for (const link of LINKS) {
      figures.push(...(await compare({ ours: site.url + gamePath(slug), plain: plain.url }, link)));
    }
    return figures;
  } finally {
    await plain.stop();
    await site.stop();
  }
}
