/** The page's language, as the server wrote it on the `html` element. It lasts until the next load. */
import { withoutPrefix } from '@playloft/contracts';

const { lang, dataset } = document.documentElement;

/** Such as `/es`. The site's default language has none. */
export const PREFIX = dataset['prefix'] ?? '';

/** For calls. Undefined on a page whose words need no translating. */
export const ASKED_LANGUAGE = dataset['prefix'] === undefined ? undefined : lang;

/** In local storage: the tag of the language that she chose. */
export const CHOICE_KEY = 'language';

/** As the router has it. */
export function currentPath(): string {
  return withoutPrefix(location.pathname, PREFIX);
}

/** This same page, under another prefix. */
export function addressUnder(prefix: string): string {
  return prefix + currentPath() + location.search + location.hash;
}

/** Takes the names of catalogues, such as `site` or `games/chess`. An English page has none. */
export function catalogueFiles(...names: string[]): string[] {
  const catalogue = dataset['catalogue'];
  const root = document.querySelector<HTMLMetaElement>('meta[name="catalogues"]')?.content;
  return catalogue ? names.map((name) => `${root}/${catalogue}/${name}.json`) : [];
}

export async function learnWords(...names: string[]): Promise<void> {
  if (!dataset['catalogue']) return;
  const files = catalogueFiles(...names).map((address) =>
    fetch(address)
      .then((file) => file.json())
      .catch(() => ({})),
  );
  // A page in English is better than no page.
  const speaker = await import('./catalogues').catch(() => undefined);
  speaker?.learn(lang, await Promise.all(files));
}
