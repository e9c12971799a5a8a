/** The operator's redirects. They answer only where there is no page. */
import { type Design, plainPath } from '@playloft/contracts';

type Redirects = Design['redirects'];

const tables = new WeakMap<Redirects, Map<string, string>>();

export function redirectFrom(redirects: Redirects, path: string): string | undefined {
  const table =
    tables.get(redirects) ?? new Map(redirects.map(({ from, to }) => [plainPath(from), to]));
  tables.set(redirects, table);
  return table.get(plainPath(path));
}

/** For a Location header: escaped, and with the visitor's query unless it has its own. */
export function locationOf(to: string, query: string, publicUrl: string): string {
  const url = new URL(to, publicUrl);
  url.search ||= query;
  return url.origin === publicUrl && !url.pathname.startsWith('//')
    ? url.href.slice(publicUrl.length)
    : url.href;
}
