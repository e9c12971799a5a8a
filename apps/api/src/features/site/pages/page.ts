import type { FirstData } from '@playloft/contracts';

/** What the server knows about an address, before the browser draws it. */
export interface Page {
  status?: 404 | 503;
  title: string;
  /** A page with no description is kept out of search engines. */
  description?: string;
  /** The canonical path. */
  path: string;
  /** The path of its 1200x630 preview. */
  image?: string;
  structuredData?: object;
  firstData?: Omit<FirstData, 'site'>;
  /** The game whose code is fetched with the page. */
  gameSlug?: string;
}

export interface Redirect {
  to: string;
}
