/** What a site's own design costs its first paint, and how soon a second replica shows a change. */
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type BuiltSite,
  type Client,
  freePort,
  removeFolder,
  serve,
  startBuiltSite,
  temporaryFolder,
} from '@playloft/api/testing';
import { DEFAULT_DESIGN, type RequestOf } from '@playloft/contracts';
import { launchOptions } from '@playloft/games/studio';
import { type Browser, chromium } from '@playwright/test';
import { largestPaintMs, loadFully, onNewPhone } from './browser/phone';
import { type Figure, median, timeMs } from './figures';
import { adminOf } from './staff';

const PAINT_ROUNDS = 5;
const CHANGES = 20;
const MOST_RATIO = 1.1;
const MOST_LAG_MS = 5000;
const PICTURES = new URL('../apps/web/public/', import.meta.url);

type Edit = RequestOf<'admin/edit_design'>;

async function designsOf(admin: Client): Promise<Record<string, Edit>> {
  async function uploaded(name: string): Promise<string> {
    const { body } = await admin.upload(
      'admin/upload_brand_picture',
      await readFile(new URL(name, PICTURES)),
    );
    return body?.picture ?? '';
  }

  return {
    'logo, colours, font and menu': {
      name: 'Maple School',
      logo: await uploaded('icons/icon-512.png'),
      header_color: '#14532d',
      scheme: 'device',
      font: 'bitter',
      tile_shape: 'leaf',
      main_menu: [{ title: 'About', link: '/about' }],
    },
    'those, a welcome with a picture, and rows': {
      home_rows: [
        {
          kind: 'welcome',
          title: 'Welcome to games club',
          text: 'Chosen by your teachers.',
          picture: await uploaded('social.jpg'),
        },
        { kind: 'games', title: 'Puzzles', source: 'puzzle-games' },
        { kind: 'games', title: 'Popular', source: 'popular-games', layout: 'grid' },
        ...DEFAULT_DESIGN.home_rows,
      ],
    },
  };
}

async function paintFigures(
  browser: Browser,
  plain: BuiltSite,
  own: BuiltSite,
  admin: Client,
): Promise<Figure[]> {
  const timePaint = ({ url }: BuiltSite): Promise<number> =>
    onNewPhone(browser, (page) => loadFully(page, url, 'footer').then(() => largestPaintMs(page)));
  const figures: Figure[] = [];
  for (const [name, edit] of Object.entries(await designsOf(admin))) {
    await admin.call('admin/edit_design', edit);
    const [plainMs, ownMs]: [number[], number[]] = [[], []];
    for (let round = 0; round < PAINT_ROUNDS; round += 1) {
      plainMs.push(await timePaint(plain));
      ownMs.push(await timePaint(own));
    }
    figures.push({
      measure: `Home’s largest paint, with ${name}`,
      value: median(ownMs),
      unit: 'ms',
      baseline: { name: 'the default home’s', value: median(plainMs) },
      target: {
        text: `at most ${MOST_RATIO} ×`,
        met: median(ownMs) <= MOST_RATIO * median(plainMs),
      },
    });
  }
  return figures;
}

async function lagFigure({ databaseUrl }: BuiltSite, admin: Client): Promise<Figure> {
  const [port, folder] = [String(await freePort()), await temporaryFolder()];
  const stopReplica = await serve({
    PORT: port,
    DATA_DIR: folder,
    DATABASE_URL: databaseUrl,
    BACKUPS_KEPT: '0',
  });
  const homeShows = async (text: string): Promise<boolean> =>
    (await (await fetch(`http://localhost:${port}`)).text()).includes(text);
  try {
    const lagsMs = [];
    for (let change = 0; change < CHANGES; change += 1) {
      const tagline = `Change ${change}.`;
      await admin.call('admin/edit_design', { tagline });
      lagsMs.push(
        await timeMs(async () => {
          while (!(await homeShows(tagline))) await sleep(20);
        }),
      );
    }
    const value = Math.max(...lagsMs);
    return {
      measure: `A change on another replica’s home, the slowest of ${CHANGES}`,
      value,
      unit: 'ms',
      target: { text: `at most ${MOST_LAG_MS}`, met: value <= MOST_LAG_MS },
    };
  } finally {
    await stopReplica();
    await removeFolder(folder);
  }
}

export default async function design(): Promise<Figure[]> {
  const [plain, own] = [await startBuiltSite(), await startBuiltSite()];
  const browser = await chromium.launch(launchOptions);
  try {
    const admin = await adminOf(own);
    return [...(await paintFigures(browser, plain, own, admin)), await lagFigure(own, admin)];
  } finally {
    await browser.close();
    await Promise.all([plain.stop(), own.stop()]);
  }
}
