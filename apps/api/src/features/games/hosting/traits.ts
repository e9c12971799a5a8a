/** What an added game says of itself: in its page, in its manifest or in a feed's row. */
import { GAME_SIDE_PX, ORIENTATIONS } from '@playloft/contracts';
import type { Game } from '../../../platform/database/client';
import { plainLine } from '../../../platform/text';
import { headOf, type ZippedFile } from '../../../platform/zip/reader';
import type { Tag } from './markup';

export type Traits = Pick<Game, 'width' | 'height' | 'orientation' | 'worksOnPhones' | 'author'>;

/** Each as it was written, in any form. */
type Claims = Partial<Record<keyof Traits, unknown>>;

const MAX_AUTHOR_LENGTH = 100;
const MANIFEST_BYTES = 64 * 1024;
/** A game this much wider than high is held one way. */
const CLEARLY_LONGER = 1.2;

function textOf(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : '';
}

function sideOf(value: unknown): number | null {
  // No side is under a hundred, so a mark before three digits parts the thousands.
  const digits = textOf(value)
    .replace(/\s*px$/i, '')
    .replace(/^(\d)[,.'\s](\d{3})\b/, '$1$2');
  const side = Math.round(Number(digits.replace(',', '.')));
  return side >= GAME_SIDE_PX.least && side <= GAME_SIDE_PX.most ? side : null;
}

function markOf(value: unknown): boolean | null {
  if (/^(true|yes|y|1|x)$/i.test(textOf(value))) return true;
  return /^(false|no|n|0)$/i.test(textOf(value)) ? false : null;
}

function orientationOf(stated: string, width: number, height: number): Traits['orientation'] {
  if (stated) return ORIENTATIONS.find((way) => stated.toLowerCase().startsWith(way)) ?? null;
  if (width > height * CLEARLY_LONGER) return 'landscape';
  return height > width * CLEARLY_LONGER ? 'portrait' : null;
}

/** What makes no sense counts as not said. */
export function traitsFrom(claims: Claims): Traits {
  const [width, height] = [sideOf(claims.width), sideOf(claims.height)];
  const size = width && height ? { width, height } : { width: null, height: null };
  return {
    ...size,
    orientation: orientationOf(textOf(claims.orientation), size.width ?? 0, size.height ?? 0),
    worksOnPhones: markOf(claims.worksOnPhones),
    author: plainLine(textOf(claims.author), MAX_AUTHOR_LENGTH) || null,
  };
}

/** A web app manifest, or the `package.json` that RPG Maker and others write. */
async function jsonIn(files: ZippedFile[], name: RegExp): Promise<Record<string, unknown>> {
  const file = files.find(({ path }) => name.test(path));
  const text = file ? await headOf(file, MANIFEST_BYTES) : '';
  try {
    return Object(JSON.parse(text.trim()));
  } catch {
    return {};
  }
}

export async function traitsOf(files: ZippedFile[], html: string, tags: Tag[]): Promise<Traits> {
  const manifest = await jsonIn(
    files,
    /^(app)?manifest\.json$|^[^/]+\.(webmanifest|manifest\.json)$/i,
  );
  const project = await jsonIn(files, /^package\.json$/);
  const meta = (name: string): string | undefined =>
    tags.find((tag) => tag.name === 'meta' && tag.attributes.name?.toLowerCase() === name)
      ?.attributes.content;
  const canvas = tags.find(({ name, attributes }) => name === 'canvas' && attributes.width);
  const { width, height } = canvas?.attributes ?? Object(project.window);
  const isForPhones = /device-width|user-scalable/.test(meta('viewport') ?? '');
  // Unity's page says so to phones in these words.
  const refusesPhones = /not supported on mobile/i.test(html);
  const [, company] = /companyName:\s*"(?!DefaultCompany")([^"]{1,100})"/.exec(html) ?? [];
  return traitsFrom({
    width,
    height,
    orientation: manifest.orientation ?? meta('screen-orientation'),
    worksOnPhones: refusesPhones ? false : isForPhones || undefined,
    author: meta('author') ?? company ?? Object(project.author).name ?? project.author,
  });
}
