/** `playloft games import`: a game's zip or page, a distributor's feed, or a list. */
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import {
  CATEGORIES,
  type Category,
  type FeedReport,
  gamePath,
  UPLOAD_LIMITS,
} from '@playloft/contracts';
import { Command, InvalidArgumentError } from 'commander';
import { guessCategory } from '../features/games/feeds/categories';
import { kindOfFirstPage, readFeedPage } from '../features/games/feeds/document';
import { keepFeedFile, previewOf } from '../features/games/feeds/feeds';
import { importFeed } from '../features/games/feeds/importing';
import { warningsOf } from '../features/games/hosting/frames';
import { isPage, withGameFiles } from '../features/games/hosting/game-files';
import { inspectGame } from '../features/games/hosting/inspect';
import { addUpload } from '../features/games/curation/uploads';
import { kindOfFile } from '../platform/file-kind';
import { inMegabytes } from '../platform/http/upload';
import { plainLine } from '../platform/text';
import { readToEnd } from '../platform/zip/reader';
import { byCommandLine } from './attribution';
import { withSite } from './with-site';

interface Options {
  name?: string;
  category?: Category;
  replace?: string;
  publish?: boolean;
  dryRun?: boolean;
}

const MAX_NAME_LENGTH = 100;

function category(text: string): Category {
  const found = guessCategory(text);
  if (found) return found;
  throw new InvalidArgumentError(`It must be one of: ${CATEGORIES.join(', ')}.`);
}

function name(text: string): string {
  const line = plainLine(text, Infinity);
  if (line !== '' && line.length <= MAX_NAME_LENGTH) return line;
  throw new InvalidArgumentError(`It must have 1 to ${MAX_NAME_LENGTH} characters.`);
}

function printProblems(problems: FeedReport['problems']): void {
  for (const { row, message } of problems) console.log(`Row ${row} is refused: ${message}`);
}

function checkGame(file: string, options: Options): Promise<void> {
  return withGameFiles(file, async (files) => {
    const { title, engine, page } = await inspectGame(files);
    for (const each of files) await readToEnd(each);
    console.log(
      `Would add "${options.name ?? title}": ${engine}, ${files.length} files, starting at ${page}`,
    );
  });
}

function importGame(file: string, { name, category, publish, replace }: Options): Promise<void> {
  return withSite(async ({ services }) => {
    const { db, config } = services;
    const old = replace ? await db.game.findUnique({ where: { slug: replace } }) : undefined;
    if (old === null) throw new Error(`There is no game "${replace}"`);
    const request = { id: old?.id, name, categories: category && [category], publish };
    const game = await addUpload(services, byCommandLine(basename(file)), file, request);
    const place = game.hidden
      ? `as the draft ${game.slug}`
      : `at ${config.PUBLIC_URL}${gamePath(game.slug)}`;
    console.log(`${old ? 'Updated' : 'Added'} "${game.name}" ${place}`);
    for (const warning of warningsOf(config, game)) console.log(`Warning: ${warning}`);
  });
}

async function checkFeed(file: string): Promise<void> {
  const page = await readFeedPage(await readFile(file));
  const kind = kindOfFirstPage(page);
  const { rows, sample, categories, problems } = previewOf(kind, page, {});
  console.log(`A ${kind} feed of ${rows} ${rows === 1 ? 'row' : 'rows'}. Nothing was imported.`);
  for (const game of sample)
    console.log(`  ${game.name}  [${game.categories.join(', ')}]  ${game.embed_url}`);
  for (const each of categories)
    console.log(`"${each.name}" (${each.games}) becomes ${each.category ?? 'no category'}`);
  printProblems(problems);
}

function importFeedFile(file: string, options: Options): Promise<void> {
  return withSite(async ({ services }) => {
    // The same file's name again is the same feed, with the mapping that it was given in the console.
    const name = options.name ?? plainLine(basename(file), MAX_NAME_LENGTH);
    const old = await services.db.feed.findFirst({ where: { name, url: null } });
    const request = { id: old?.id, name, publish: options.publish ?? false };
    const { id } = (await keepFeedFile(services, byCommandLine(basename(file)), file, request))
      .feed;
    const { added, updated, unchanged, refused, problems } = await importFeed(services, id, {
      fallback: options.category,
      onProgress: ({ read, total }) => console.error(`${read} of ${total} rows`),
    });
    printProblems(problems);
    const drafts = options.publish ? '' : ' as drafts';
    console.log(
      `Added ${added}${drafts}, updated ${updated}, unchanged ${unchanged}, refused ${refused}`,
    );
    if (added + updated + unchanged === 0) throw new Error('No row of this feed could be imported');
  });
}

/** By its contents, or else by its name, so that what is wrong with it is said in the right terms. */
async function isMeantAsGame(file: string): Promise<boolean> {
  if (/\.(csv|tsv|json|xlsx?|ods)$/i.test(file)) return (await kindOfFile(file))?.ext === 'zip';
  const isNamedSo = /\.(zip|html?)$/i.test(file);
  return isNamedSo || (await isPage(file)) || ((await kindOfFile(file))?.ext ?? 'xml') !== 'xml';
}

async function importFile(file: string, options: Options): Promise<void> {
  const facts = await stat(file).catch(() => undefined);
  if (!facts?.isFile())
    throw new Error(`${file} is not a file. Give a game’s zip or page, or a feed as JSON or CSV.`);
  const isGame = await isMeantAsGame(file);
  const maxBytes = isGame ? UPLOAD_LIMITS.zipBytes : UPLOAD_LIMITS.feedBytes;
  if (facts.size > maxBytes) throw new Error(`${file} must not exceed ${inMegabytes(maxBytes)}`);
  if (isGame) await (options.dryRun ? checkGame : importGame)(file, options);
  else await (options.dryRun ? checkFeed : importFeedFile)(file, options);
}

export const importCommand = new Command('import')
  .description(
    'add the game in a zip or an HTML page, or the games of a feed or of your own list (JSON or CSV)',
  )
  .argument('<file>')
  .option('--name <name>', 'the game’s name, or the feed’s', name)
  .option(
    '--category <category>',
    'the game’s category, or that of a feed’s games that have none',
    category,
  )
  .option('--replace <slug>', 'put the file in place of this uploaded game’s files')
  .option('--publish', 'list new games at once, and not as drafts')
  .option('--dry-run', 'check the file and change nothing; needs no database')
  .action(importFile);
