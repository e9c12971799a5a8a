export const GAMES_ROOT = '/free-online-games';

/** Lists the files that work offline even if they have not been used yet. */
export const OFFLINE_FILES_PATH = '/offline-files.json';
/** Lists, by slug, every file that a built-in game needs. */
export const GAME_FILE_LISTS_PATH = '/offline-games.json';

export function gamePath(slug: string): string {
  return `${GAMES_ROOT}/${slug}`;
}

export function coinGamePath(slug: string): string {
  return `/coin${gamePath(slug)}`;
}

export function eventGamePath(slug: string): string {
  return `/event${gamePath(slug)}`;
}

/** `listing` is a built-in one, or the slug of the site's own. */
export function listingPath(listing: string): string {
  return `${GAMES_ROOT}/${listing}`;
}

export const TAGS_ROOT = `${GAMES_ROOT}/tag`;

export function tagPath(slug: string): string {
  return `${TAGS_ROOT}/${encodeURIComponent(slug)}`;
}

/** The player alone, without the site around it. */
export function playPath(slug: string, version: 'v1' | 'v2'): string {
  return `/play/${slug}/${version}`;
}

/** The player alone, for a frame on another site. */
export function embedPath(slug: string): string {
  return `/embed/${slug}`;
}

export function searchPath(query: string): string {
  return `/search?rg=${encodeURIComponent(query)}`;
}

export function blogPath(slug: string): string {
  return `/blog/${slug}`;
}

export function eventPath(eventId: number | ':name'): string {
  return `/events/${eventId}`;
}

export function playerPath(userName: string): string {
  return `/players/${encodeURIComponent(userName)}`;
}

export function replayPath(runId: string): string {
  return `/replay/${runId}`;
}

export function matchPath(matchId: string): string {
  return `/match/${matchId}`;
}

export function racePath(raceId: string): string {
  return `/race/${raceId}`;
}

export function challengePath(challengeId: string): string {
  return `/challenge/${challengeId}`;
}

/** Where a game's ways of playing together are offered. */
export function lobbyPath(slug: string): string {
  return `/play-together/${slug}`;
}

export type CoverShape = 'square' | 'small' | 'wide' | 'social';

const COVER_ENDINGS: Record<CoverShape, string> = {
  square: '.webp',
  small: '-small.webp',
  wide: '-wide.webp',
  social: '-social.jpg',
};

/** Where a game's `image` is served: 512 square, 256 square, 960x480 or 1200x630. An https address, which only the console is given, is as it is. */
export function coverPath(image: string, shape: CoverShape = 'square'): string {
  if (image.startsWith('https://')) return image;
  return `/covers/${image.replace(/\.webp$/, COVER_ENDINGS[shape])}`;
}

/** A built-in game's cover without its title, for its badges. */
export function emblemPath(slug: string): string {
  return `/covers/${slug}-emblem.webp`;
}

export function lastSegment(path: string): string {
  return path.split('/').findLast((segment) => segment !== '') ?? '';
}

/** The same for every way of writing a path: in any case, escaped or not, with a last slash or none. */
export function plainPath(path: string): string {
  // Unlike decodeURI, this reads a stray % without throwing.
  const decoded =
    new URLSearchParams(`=${path.replaceAll(/[&+]/g, encodeURIComponent)}`).get('') ?? '';
  return decoded.toLowerCase().replace(/(.)\/$/, '$1');
}
