/** Whether what an edit of the design names is there. Only what the edit adds is checked. */
import {
  brandPicturePath,
  type Design,
  findListing,
  type HomeRow,
  plainPath,
  READY_ROWS,
} from '@playloft/contracts';
import { fixedFields } from '../../../platform/design/environment';
import { refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { gamesMatching } from '../../games/curation/filter';
import { linksIn } from '../articles/markdown';
import { selectionOf } from '../pages/home-rows';
import { checkLinks } from '../pages/links';
import { readMetaTags } from '../pages/meta-tags';
import { resolvePath } from '../pages/resolve';
import { repeatIn } from './editing';
import { checkRedirects } from './redirects';

type Fields = Partial<Design>;

function linksOfRow(row: HomeRow): string[] {
  if (row.kind === 'text') return linksIn(row.markdown);
  return row.kind === 'welcome' ? [row.link] : [];
}

function linksOf({
  main_menu = [],
  footer_menu,
  home_rows = [],
  head_tags = [],
}: Fields): string[] {
  return [
    ...[...main_menu, ...(footer_menu ?? [])].map(({ link }) => link),
    ...home_rows.flatMap(linksOfRow),
    ...head_tags.flatMap(({ path, canonical }) => [path, canonical]),
  ];
}

function picturesOf({
  logo,
  icon,
  share_picture,
  home_rows = [],
  head_tags = [],
}: Fields): string[] {
  const inLists = [...home_rows, ...head_tags].map((item) =>
    'picture' in item ? item.picture : '',
  );
  return [logo, icon, share_picture, ...inLists].map((picture) => picture ?? '');
}

function headPathsOf({ head_tags = [] }: Fields): string[] {
  return head_tags.map(({ path }) => path);
}

function sourcesOf({ home_rows = [] }: Fields): string[] {
  return home_rows.map((row) => (row.kind === 'games' ? row.source : ''));
}

async function checkSource(
  services: Services,
  { own_listings }: Design,
  source: string,
): Promise<void> {
  const { listing, tag } = selectionOf(source);
  if (tag !== undefined) {
    const games =
      tag &&
      (await services.db.game.count({
        where: await gamesMatching(services.db, { query: '', tag }),
      }));
    if (!games) throw refusal(`No game has the tag "${tag}"`);
  } else if (!findListing(listing) && !own_listings.some(({ slug }) => slug === listing)) {
    throw refusal(`There is no listing "${listing}"`);
  }
}

function checkRows(rows: HomeRow[]): void {
  const twice = repeatIn(
    rows.map(({ kind }) => kind).filter((kind) => READY_ROWS.some((ready) => ready === kind)),
  );
  if (twice) throw refusal(`Home can have the row "${twice}" only once`);
  if (rows.some((row) => row.kind === 'welcome' && !row.button !== !row.link)) {
    throw refusal('A welcome’s button needs both its words and its link');
  }
}

function checkHeads(heads: Design['head_tags']): void {
  const twice = repeatIn(heads.map(({ path }) => plainPath(path)));
  if (twice) throw refusal(`${twice} already has head tags. Edit those.`);
  for (const { meta } of heads) {
    const { fault } = readMetaTags(meta);
    if (fault)
      throw refusal(
        `${fault} cannot go among the other tags, which must read like <meta name="…" content="…">`,
      );
  }
}

/** Head tags are looked up by a page's own address, so those of an alias would never be used. */
async function checkIsOwnAddress(services: Services, path: string): Promise<void> {
  const page = path === '/' ? { path } : await resolvePath(services, path.replace(/\/$/, ''));
  const own = page && ('to' in page ? page.to : page.path);
  if (own && plainPath(own) !== plainPath(path))
    throw refusal(`${path} is another address of ${own}. Give that one the tags.`);
}

export async function checkEdit(services: Services, fields: Fields): Promise<void> {
  const current = services.design.current();
  const added = (listOf: (fields: Fields) => string[]): string[] => {
    const known = new Set(['', ...listOf(current)]);
    return listOf(fields).filter((name) => !known.has(name));
  };
  for (const [field, { setting }] of Object.entries(fixedFields(services.config))) {
    if (field in fields)
      throw refusal(
        `${setting} is set in the environment, which wins. Unset it to change this here.`,
      );
  }
  for (const picture of added(picturesOf)) {
    const size = await services.files.size(brandPicturePath(picture, 'png').slice(1));
    if (size === undefined) throw refusal(`There is no picture "${picture}". Upload it again.`);
  }
  checkRows(fields.home_rows ?? []);
  checkHeads(fields.head_tags ?? []);
  for (const source of added(sourcesOf))
    await checkSource(services, { ...current, ...fields }, source);
  await checkLinks(services, added(linksOf));
  for (const path of added(headPathsOf)) await checkIsOwnAddress(services, path);
  if (fields.redirects) await checkRedirects(services, fields.redirects);
}
