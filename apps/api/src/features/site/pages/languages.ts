/** A page in each of the site's languages: its prefix, its words, and the files that they need. */
import { type Design, type FirstData, withoutPrefix } from '@playloft/contracts';
import { translateAnswer } from '../../../platform/words/answers';
import { offeredLanguages } from '../../../platform/words/languages';
import { shippedTagFor } from '../../../platform/words/shipped';
import type { Words } from '../../../platform/words/words';
import type { Page } from './page';
import type { WebBuild } from './web-build';

/** The default language's own prefix leads to its pages, so links outlast a change of default. */
export function splitPrefix(
  design: Design,
  fullPath: string,
): { tag?: string; path: string; isAlias?: boolean } {
  const [, first = ''] = fullPath.split('/');
  const offered = offeredLanguages(design).find(({ prefix }) => prefix === `/${first}`);
  const isAlias = first === shippedTagFor(design.language);
  if (!offered && !isAlias) return { path: fullPath };
  return { tag: offered?.tag, path: withoutPrefix(fullPath, `/${first}`), isAlias };
}

function translateData(data: Omit<FirstData, 'site'>, words: Words): Omit<FirstData, 'site'> {
  const { dashboard, events, game, listing, tagged } = data;
  return {
    dashboard: translateAnswer(words, 'games/get_dashboard_details', dashboard),
    events: translateAnswer(words, 'games/get_active_events', events),
    game: translateAnswer(words, 'games/get_game_details', game),
    listing: listing && {
      ...listing,
      page: translateAnswer(words, 'games/list_games', listing.page),
    },
    tagged: translateAnswer(words, 'games/list_games', tagged),
  };
}

export function translatePage(page: Page, words: Words): Page {
  const { title, description, firstData } = page;
  return {
    ...page,
    title: words.say(title),
    description: description && words.say(description),
    firstData: firstData && translateData(firstData, words),
  };
}

/** Undefined where the site's own words are English. */
function catalogueOf({ tag }: Words): string | undefined {
  const shipped = tag && shippedTagFor(tag);
  return shipped === 'en' ? undefined : shipped;
}

/** The `html` element's, from which the app learns its language. */
export function languageAttributes(words: Words): string {
  if (!words.tag) return 'lang="en"';
  const data = `data-prefix="${words.prefix}" data-catalogue="${catalogueOf(words) ?? ''}"`;
  return `lang="${words.tag}" dir="${words.direction}" ${data}`;
}

/** Links that fetch catalogues, such as `site` or `games/chess`, with the page. */
export function catalogueLinks({ template }: WebBuild, words: Words, names: string[]): string[] {
  const root = /name="catalogues" content="(.+?)"/.exec(template)?.[1];
  const catalogue = catalogueOf(words);
  if (!root || !catalogue) return [];
  return names.map(
    (name) =>
      `<link rel="preload" as="fetch" crossorigin href="${root}/${catalogue}/${name}.json">`,
  );
}

export function speakerSources({ chunks }: WebBuild, words: Words): string[] {
  if (!catalogueOf(words)) return [];
  return Object.keys(chunks).filter((source) => source.endsWith('/device/catalogues.ts'));
}
