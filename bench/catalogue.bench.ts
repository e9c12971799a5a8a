/** Importing 40,000 feed games, and what home, listings and search then cost beside a site of 190. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type BuiltSite, monetizeRow, startBuiltSite } from '@playloft/api/testing';
import { API_BASE, CATEGORIES, LISTING_PAGE_SIZE, MAX_SUGGESTIONS } from '@playloft/contracts';
import { createRng, range } from '@playloft/engine/rules';
import { slugs } from '@playloft/games/server';
import { addedMegabytes, type Figure, median, timeMs } from './figures';
import { adminOf } from './staff';

const GAMES = 40_000;
const FEW_GAMES = 190;
const SAMPLES = 300;
/** Time for a new index, so that building it does not slow what is measured next. */
const INDEXING_MS = 15_000;
const SYLLABLES =
  'ba ko ri zu mel ton ar vi sha dex lo pin gra nu fy wes tor ic qua jo hum el'.split(' ');
const COMMON_WORDS = 'Super Ball Puzzle Racing Bubble Block Run Hero Monster Master 3D Jump'.split(
  ' ',
);
const TAGS = 'Car,Zombie,2 Player,Mobile,3D,Kids,Shooting,Soccer,Skill,Girls,Mouse,HTML5'.split(
  ',',
);

/** The commonest letter, words that thousands of games share, slips, and what finds nothing. */
const QUERIES = [
  'a',
  'ba',
  'ball',
  'super monster racing games',
  '2 player car',
  'solitare',
  'monstre puzzel',
  'ball zombie hero golf',
  'qxzvwk',
  'шахматы',
];

/** Each differs from the last in a field that changes nothing, so that no answer comes from the cache. */
const PAGES: [name: string, path: string][] = [
  ['Home’s data', 'games/get_dashboard_details?'],
  ['A listing', 'games/list_games?listing=all-games'],
  ['A listing by plays', 'games/list_games?listing=popular-games'],
  ['A listing for two on a phone', 'games/list_games?players=2&device=phone&limit=10'],
  ...QUERIES.map((query): [string, string] => [
    `Search for "${query}"`,
    `games/list_games?query=${encodeURIComponent(query)}&limit=${MAX_SUGGESTIONS}`,
  ]),
  ['A game’s details', 'games/get_game_details?navigate=chess'],
];

/** Titles from some 10,000 made-up words and a dozen common ones, with a paragraph of text each. */
function feedOf(count: number): string {
  const rng = createRng(1);
  const word = (): string =>
    range(3)
      .map(() => rng.pick(SYLLABLES))
      .join('');
  const rows = range(count).map((number) =>
    monetizeRow(number, {
      title: `${word()} ${rng.pick(COMMON_WORDS)} ${word()}`,
      description: range(60).map(word).join(' '),
      category: rng.pick(CATEGORIES),
      tags: range(4)
        .map(() => rng.pick(TAGS))
        .join(', '),
    }),
  );
  return JSON.stringify(rows);
}

async function importInto(site: BuiltSite, count: number): Promise<Figure[]> {
  const admin = await adminOf(site);
  const feed = feedOf(count);

  const startMs = performance.now();
  const added = await addedMegabytes(site.pid(), async () => {
    const id = Number((await admin.upload('admin/upload_feed', feed)).body?.feed.id);
    await admin.call('admin/edit_feed', { id, publish: true });
    let state = await admin.call('admin/import_feed', { id });
    while (state.status !== 'idle') {
      if (state.error) throw new Error(state.error);
      await sleep(500);
      state = (await admin.call('admin/list_feeds')).feeds[0] ?? state;
    }
    const { total } = await admin.call('games/list_games', { limit: LISTING_PAGE_SIZE });
    if (state.games !== count || total < count) throw new Error(`Only ${state.games} games came`);
  });
  const ms = performance.now() - startMs;
  return [
    {
      measure: `Upload, preview, import and list ${count} games (${Math.round(feed.length / 2 ** 20)} MB)`,
      value: ms / 1000,
      unit: 's',
      target: { text: 'under 60 s', met: ms < 60_000 },
    },
    {
      measure: 'Memory added meanwhile',
      value: added,
      unit: 'MB',
      target: { text: 'under 500 MB', met: added < 500 },
    },
  ];
}

async function sitemapOf({ url }: BuiltSite): Promise<Figure> {
  const xml = await (await fetch(`${url}/sitemap.xml`)).text();
  const count = new Set(xml.match(/<url><loc>[^<&]+<\/loc><\/url>/g)).size;
  const met = count > GAMES && count <= 50_000 && xml.endsWith('</urlset>\n');
  return {
    measure: 'The sitemap',
    value: count,
    unit: 'addresses',
    target: { text: 'every game, and at most 50,000', met },
  };
}

async function firstSearch(measure: string, { url }: BuiltSite): Promise<Figure> {
  const value = await timeMs(() => fetch(`${url}${API_BASE}games/list_games?query=a&n=${measure}`));
  return { measure, value, unit: 'ms' };
}

async function searchAfterEdit(site: BuiltSite): Promise<Figure> {
  await site.sql("UPDATE games SET name = 'Draughts' WHERE slug = 'checkers'");
  const figure = await firstSearch('The first search after an edit', site);
  await sleep(INDEXING_MS);
  return figure;
}

async function costs(
  small: BuiltSite,
  large: BuiltSite,
  [measure, path]: [string, string],
): Promise<Figure> {
  async function readMs({ url }: BuiltSite, sample: number): Promise<number> {
    return timeMs(async () => {
      const address = `${url}${API_BASE}${path}&sample=${sample}`;
      const answer = await fetch(address, { headers: { 'accept-encoding': 'identity' } });
      if (!(await answer.text()).startsWith('{"responseCode":200'))
        throw new Error(`${path} failed`);
    });
  }
  const times: [number, number][] = [];
  for (const sample of range(SAMPLES))
    times.push([await readMs(small, sample), await readMs(large, sample)]);
  const [baseline, value] = [median(times.map(([ms]) => ms)), median(times.map(([, ms]) => ms))];
  return {
    measure: `${measure}, uncached, median`,
    value,
    unit: 'ms',
    baseline: { name: `${FEW_GAMES} games`, value: baseline },
    target: { text: 'at most 2 ×', met: value <= 2 * baseline },
  };
}

export default async function catalogue(): Promise<Figure[]> {
  const [small, large] = await Promise.all([startBuiltSite(), startBuiltSite()]);
  try {
    await importInto(small, FEW_GAMES - slugs.length);
    const figures = [
      ...(await importInto(large, GAMES)),
      await firstSearch('A search as the import ends, which waits for the index', large),
      await sitemapOf(large),
      await searchAfterEdit(large),
    ];
    for (const page of PAGES) figures.push(await costs(small, large, page));
    return figures;
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}
