/** Turns a feed's bytes into rows, and tells whose feed it is by their fields. */
import type { FeedKind } from '@playloft/contracts';
import { messageOf, refusal } from '../../../platform/failure';
import { decodeUtf8 } from '../../../platform/sheet';
import { plainLine } from '../../../platform/text';
import { type Fields, fieldsOf, namesAGame, textOf } from './fields';
import { monetizeTokenIn } from './rows';
import { readListSheet } from './sheet';

export interface FeedPage {
  /** Undefined for a page without rows, which is how GameDistribution ends. */
  kind: FeedKind | undefined;
  rows: unknown[];
  nextUrl: string | undefined;
}

export const MAX_FEED_ROWS = 200_000;
const ROWS_THAT_VOTE = 50;
const NEEDS = 'A list needs a title and a url for each game';

const TELLTALES: [FeedKind, (row: Fields) => boolean][] = [
  ['GameDistribution', (row) => row.has('md5') || row.has('asset')],
  ['GamePix', (row) => ['namespace', 'bannerimage', 'qualityscore'].some((name) => row.has(name))],
  ['GameMonetize', (row) => row.has('thumb') && monetizeTokenIn(textOf(row.get('url'))) !== ''],
  ['List', namesAGame],
];

/** One document, or one on each line, as `jq -c` and pages saved one after another give. */
function parseDocuments(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch (error) {
    try {
      return text.split(/\s*\n\s*/).map((line) => JSON.parse(line));
    } catch {
      throw refusal(`This feed is not valid JSON: ${plainLine(messageOf(error), 200)}`);
    }
  }
}

function documentsIn(whole: string): unknown[] {
  const text = whole.trim();
  if (text === '') throw refusal('This feed is empty');
  if (text.includes('\0')) throw refusal('This is not UTF-8 text. Save the list as UTF-8.');
  if (/^[[{]/.test(text)) return parseDocuments(text);
  if (text.startsWith('<')) {
    throw refusal(
      'This is XML or a web page. Choose the feed’s JSON format, or add a page as a game.',
    );
  }
  const rows = readListSheet(whole, MAX_FEED_ROWS);
  if (!rows) throw refusal(`This is neither JSON nor a CSV with a header. ${NEEDS}.`);
  return [rows];
}

function rowsIn(document: unknown): unknown[] {
  const { items, data, games } = Object(document);
  return [document, items, data, games].find(Array.isArray) ?? [document];
}

function kindOf(rows: unknown[]): FeedKind {
  const sample = rows.slice(0, ROWS_THAT_VOTE).map(fieldsOf);
  const [kind] = TELLTALES.find(([, tells]) => sample.some(tells)) ?? [];
  if (kind) return kind;
  throw refusal(`This is not a GameDistribution, GameMonetize or GamePix feed. ${NEEDS}.`);
}

/** `known` is the kind of the feed's earlier pages. */
export async function readFeedPage(bytes: Buffer, known?: FeedKind): Promise<FeedPage> {
  const documents = documentsIn(
    await decodeUtf8(bytes, 'Save the list as CSV UTF-8, or as JSON in UTF-8.'),
  );
  const rows = documents.flatMap(rowsIn);
  if (rows.length > MAX_FEED_ROWS) throw refusal(`A feed may have ${MAX_FEED_ROWS} rows`);
  const { next_url: next } = Object(documents.at(-1));
  return {
    kind: known ?? (rows.length > 0 ? kindOf(rows) : undefined),
    rows,
    nextUrl: typeof next === 'string' && next !== '' ? next : undefined,
  };
}

export function kindOfFirstPage({ kind }: FeedPage): FeedKind {
  if (!kind) throw refusal('This feed holds no games');
  return kind;
}
