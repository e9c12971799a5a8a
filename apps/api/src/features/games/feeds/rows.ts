/** One row of a distributor's feed or of the operator's list, as a game. */
import { type FeedKind, GAME_SIDE_PX, MOST_PLAYERS } from '@playloft/contracts';
import { decodeHTMLStrict } from 'entities';
import { sha256 } from '../../../platform/digest';
import { plainLine, plainText } from '../../../platform/text';
import { type Traits, traitsFrom } from '../hosting/traits';
import { type Fields, fieldsOf, textOf } from './fields';

export interface FeedGame extends Traits {
  externalId: string;
  name: string;
  description: string | null;
  instructions: string | null;
  embedUrl: string;
  image: string | null;
  tags: string[];
  /** The feed's own names, in lower case. */
  categoryNames: string[];
}

interface Dialect {
  id(fields: Fields, url: URL): string;
  images(fields: Fields): unknown[];
}

const MAX_LINE = 100;
const MAX_TEXT = 5000;
const MAX_URL = 2000;
const MAX_NAMES = 20;

/** GameMonetize escapes its text once or twice. */
function unescaped(value: unknown): string {
  return decodeHTMLStrict(decodeHTMLStrict(textOf(value)));
}

function httpsUrlOf(value: unknown): URL | undefined {
  const text = textOf(value).trim().replaceAll('&amp;', '&').replace(/^\/\//, 'https://');
  const url = text.length <= MAX_URL && URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'https:' ? url : undefined;
}

export function monetizeTokenIn(address: string): string {
  return /\/([a-z\d]{32})(?:[/?]|$)/i.exec(address)?.[1] ?? '';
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
    id: (_fields, url) => monetizeTokenIn(url.pathname),
    images: (fields) => [fields.get('thumb')],
  },
  GamePix: {
    id: (fields) => textOf(fields.get('id')) || textOf(fields.get('namespace')),
    // Its `image` is an icon of about a hundred pixels.
    images: (fields) => [fields.get('bannerimage'), fields.get('image')],
  },
  List: {
    id: (fields, url) => textOf(fields.get('id')).trim() || sha256(url.href),
    images: (fields) => [fields.get('image')],
  },
};

/** A list, or text with commas, semicolons or bars. */
function namesIn(value: unknown): string[] {
  const names = [value].flat().flatMap((item) => unescaped(item).split(/[,;|]/));
  const tidy = names.map((name) => plainLine(name, MAX_LINE).toLowerCase()).filter(Boolean);
  return [...new Set(tidy)].slice(0, MAX_NAMES);
}

/** A count such as 2 or 1-4, as the tag that listings filter by. */
function playersTag(fields: Fields): string {
  const [most] = /\d+(?=\D*$)/.exec(textOf(fields.get('players')).slice(0, MAX_LINE)) ?? [];
  return most ? `${Math.min(Number(most), MOST_PLAYERS)} player` : '';
}

/** In her own list, a value that cannot be read is a slip that she would want to hear of. */
function unreadIn(fields: Fields, traits: Traits): string | undefined {
  const { least, most } = GAME_SIDE_PX;
  const stated = (name: string): string => plainLine(textOf(fields.get(name)), MAX_LINE);
  const size = `${stated('width')}x${stated('height')}`;
  if (traits.width === null && !/^0?x0?$|%/.test(size)) {
    return `has the size "${size}". Give a width and a height from ${least} to ${most}, or neither.`;
  }
  if (traits.worksOnPhones === null && stated('mobile')) {
    return `has "${stated('mobile')}" for phones. Write yes or no.`;
  }
  return undefined;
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

  const traits = traitsFrom({
    width: fields.get('width'),
    height: fields.get('height'),
    orientation: fields.get('orientation'),
    worksOnPhones: fields.get('mobile'),
    author: unescaped(fields.get('author')),
  });
  const unread = kind === 'List' && unreadIn(fields, traits);
  if (unread) return `"${name}" ${unread}`;

  return {
    ...traits,
    externalId: `${kind}:${id}`,
    name,
    description: plainText(unescaped(fields.get('description')), MAX_TEXT) || null,
    instructions: plainText(unescaped(fields.get('instructions')), MAX_TEXT) || null,
    embedUrl: url.href,
    image: httpsUrlOf(DIALECTS[kind].images(fields).find(httpsUrlOf))?.href ?? null,
    tags: namesIn([playersTag(fields), fields.get('tags')].flat()),
    categoryNames: namesIn(fields.get('category')),
  };
}
