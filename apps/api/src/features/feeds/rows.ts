/** One row of each distributor's feed, as a game. No address in it is fetched. */
import type { FeedKind } from '@playloft/contracts';
import { decodeHTMLStrict } from 'entities';
import { plainLine, plainText } from '../../platform/text';

export interface FeedGame {
  externalId: string;
  name: string;
  description: string | null;
  instructions: string | null;
  embedUrl: string;
  image: string | null;
  /** The feed's own names, in lower case. */
  categoryNames: string[];
}

type Fields = Map<string, unknown>;

interface Dialect {
  id(fields: Fields, url: URL): string;
  images(fields: Fields): unknown[];
}

const MAX_LINE = 100;
const MAX_TEXT = 5000;
const MAX_URL = 2000;
const MAX_CATEGORIES = 20;

export function fieldsOf(row: unknown): Fields {
  const entries = typeof row === 'object' && row !== null ? Object.entries(row) : [];
  return new Map(entries.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** GameMonetize escapes its text once or twice. */
function unescaped(value: unknown): string {
  return decodeHTMLStrict(decodeHTMLStrict(textOf(value)));
}

function httpsUrlOf(value: unknown): URL | undefined {
  const text = textOf(value).trim().replaceAll('&amp;', '&').replace(/^\/\//, 'https://');
  const url = text.length <= MAX_URL && URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'https:' ? url : undefined;
}

const DIALECTS: Record<FeedKind, Dialect> = {
  GameDistribution: {
    id: (fields) => textOf(fields.get('md5')).toLowerCase(),
    images(fields) {
      const assets = [fields.get('asset')].flat();
      const sized = (size: string): unknown => assets.find((asset) => textOf(asset).includes(size));
      return [sized('512x512'), sized('512x384'), ...assets];
    },
  },
  // Its `id` differs between its endpoints. The token in the address does not.
  GameMonetize: {
    id: (_fields, url) => /\/([a-z\d]{32})(?:\/|$)/i.exec(url.pathname)?.[1] ?? '',
    images: (fields) => [fields.get('thumb')],
  },
  GamePix: {
    id: (fields) => textOf(fields.get('id')) || textOf(fields.get('namespace')),
    images: (fields) => [fields.get('image'), fields.get('banner_image')],
  },
};

/** A list, or text with commas. */
function namesIn(value: unknown): string[] {
  const names = [value].flat().flatMap((item) => unescaped(item).split(','));
  const tidy = names.map((name) => plainLine(name, MAX_LINE).toLowerCase()).filter(Boolean);
  return [...new Set(tidy)].slice(0, MAX_CATEGORIES);
}

/** The game, or what is wrong with its row. */
export function readRow(kind: FeedKind, row: unknown): FeedGame | string {
  const fields = fieldsOf(row);
  const name = plainLine(unescaped(fields.get('title')), MAX_LINE);
  if (!name) return 'It has no title';
  const url = httpsUrlOf(fields.get('url'));
  if (!url) return `"${name}" has no https address`;
  const id = plainLine(DIALECTS[kind].id(fields, url), MAX_LINE);
  if (!id) return `"${name}" has no id`;

  return {
    externalId: `${kind}:${id}`,
    name,
    description: plainText(unescaped(fields.get('description')), MAX_TEXT) || null,
    instructions: plainText(unescaped(fields.get('instructions')), MAX_TEXT) || null,
    embedUrl: url.href,
    image: httpsUrlOf(DIALECTS[kind].images(fields).find(httpsUrlOf))?.href ?? null,
    categoryNames: namesIn(fields.get('category')),
  };
}
