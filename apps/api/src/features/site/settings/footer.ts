import {
  blogPath,
  type FixedPage,
  type FooterLink,
  LISTING_TITLES,
  listingPath,
  PAGES,
  type SiteSettings,
} from '@playloft/contracts';
import { t } from '../../../messages';
import type { Config } from '../../../platform/config';

const LISTINGS = (['all-games', 'new-games', 'kids-games'] as const).map((listing) => ({
  path: listingPath(listing),
  title: LISTING_TITLES[listing],
}));
const BLOG: FixedPage = { path: blogPath('top-adventures-games'), title: t('Blogs'), flag: 'blog' };
const STORE_PRIVACY = { ...PAGES.storePrivacy, title: t('Apps and Purchases') };

const COLUMNS: Record<string, FixedPage[]> = {
  [t('Play')]: [...LISTINGS, PAGES.together, PAGES.tags, PAGES.moreGames, PAGES.badges],
  [t('Compete')]: [
    PAGES.dailyChallenge,
    PAGES.overallBoard,
    PAGES.gameBoard,
    PAGES.looks,
    PAGES.eventBoard,
    PAGES.quests,
  ],
  [t('Talk to us')]: [PAGES.contact, PAGES.feedback, PAGES.careers, PAGES.parent, BLOG],
  [t('About')]: [PAGES.about, PAGES.terms, PAGES.privacy, STORE_PRIVACY],
};

/** The footer of a site whose operator has not made her own. */
export function usualFooter({ flags }: Config): FooterLink[] {
  return Object.entries(COLUMNS).flatMap(([column, pages]) =>
    pages
      .filter(({ flag }) => !flag || flags[flag])
      .map(({ title, path }) => ({ column, title, link: path, new_tab: column === t('About') })),
  );
}

/** A column stands where its first link does. */
export function inColumns(menu: FooterLink[]): SiteSettings['footer_menu'] {
  return [...new Set(menu.map(({ column }) => column))].map((title) => ({
    title,
    links: menu
      .filter(({ column }) => column === title)
      .map(({ column: _column, ...link }) => link),
  }));
}
