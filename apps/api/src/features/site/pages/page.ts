import type { FirstData } from '@playloft/contracts';

/** What the server knows about an address, before the browser draws it. */
export interface Page {
  status?: 404 | 503;
  title: string;
  /** A page with no description is kept out of search engines. */
  description?: string;
  /** For the sketch of a tag's page. */
  heading?: string;
  /** The canonical path, without a language's prefix. */
  path: string;
  /** The path of its 1200x630 preview. */
  image?: string;
  structuredData?: object;
  firstData?: Omit<FirstData, 'site'>;
  /** The game whose code is fetched with the page. */
  gameSlug?: string;
  /** The console keeps the built-in look, and an embedded game may be framed by any site. */
  kind?: 'console' | 'embed';
  /** An article of the blog is the same in every language, so search engines get one address. */
  isUntranslated?: boolean;
}

export interface Redirect {
  to: string;
  /** The operator's own, which she may take back. */
  isOwn?: true;
}
