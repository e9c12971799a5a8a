/** Turns a feed's bytes into rows, and tells whose feed it is by their fields. */
import { isUtf8 } from 'node:buffer';
import type { FeedKind } from '@playloft/contracts';
import { messageOf, refusal } from '../../platform/failure';
import { plainLine } from '../../platform/text';
import { fieldsOf } from './rows';

export interface FeedPage {
  /** Undefined for a page without rows, which is how GameDistribution ends. */
  kind: FeedKind | undefined;
  rows: unknown[];
  nextUrl: string | undefined;
}

export const MAX_FEED_ROWS = 200_000;
const ROWS_THAT_VOTE = 50;

const TELLTALES: [FeedKind, fields: string[]][] = [
  ['GameDistribution', ['md5', 'asset']],
  ['GamePix', ['namespace', 'banner_image', 'quality_score']],
  ['GameMonetize', ['thumb']],
];

/** Windows tools write UTF-16, or the system's own code page. */
function decode(bytes: Buffer): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0)
    return new TextDecoder('utf-16le').decode(bytes);
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0)
    return new TextDecoder('utf-16be').decode(bytes);
  // Without `stream`, some versions of Node read this code page as Latin-1 and lose its quotes.
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : 'windows-1252').decode(bytes, { stream: true });
}

/** One document, or one on each line, as `jq -c` and pages saved one after another give. */
function parseDocuments(text: string): unknown[] {
  if (text === '') throw refusal('This feed is empty');
  if (text.startsWith('<'))
    throw refusal('This is XML or a web page. Choose the feed’s JSON format.');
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

function rowsIn(document: unknown): unknown[] {
  const { items } = Object(document);
  if (Array.isArray(items)) return items;
  return Array.isArray(document) ? document : [document];
}

function kindOf(rows: unknown[]): FeedKind {
  const sample = rows.slice(0, ROWS_THAT_VOTE).map(fieldsOf);
  const [kind] =
    TELLTALES.find(([, names]) => sample.some((row) => names.some((name) => row.has(name)))) ?? [];
  if (kind) return kind;
  throw refusal(
    'This is not a GameDistribution, GameMonetize or GamePix feed: its rows lack their fields',
  );
}

/** `known` is the kind of the feed's earlier pages. */
export function readFeedPage(bytes: Buffer, known?: FeedKind): FeedPage {
  const documents = parseDocuments(decode(bytes).trim());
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
