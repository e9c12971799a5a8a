import {
  coverPath,
  type Game,
  type Listing,
  LISTING_PAGE_SIZE,
  LISTING_TITLES,
  listingDescription,
  listingPath,
  pageTitle,
  tagHeading,
  tagPath,
} from '@playloft/contracts';
import { t } from '../../../messages';
import type { Services } from '../../../services';
import { listGames } from '../../games/catalogue/listings';
import { shelvesFor } from '../../games/catalogue/snapshot';
import { findTag, offeredTags } from '../../games/catalogue/tags/pages';
import type { Page, Redirect } from './page';

const GAMES_NAMED = 3;

export async function listingPage(services: Services, listing: Listing): Promise<Page | undefined> {
  if (listing === 'coin-games' && !services.config.flags.coins) return undefined;
  const page = await listGames(services, { listing, limit: LISTING_PAGE_SIZE });
  const [first] = page.games;
  return {
    title: pageTitle(LISTING_TITLES[listing], services.design.current().name),
    description: first && listingDescription(listing),
    path: listingPath(listing),
    image: first && coverPath(first.image, 'social'),
    firstData: { listing: { name: listing, page } },
  };
}

export async function ownListingPage(services: Services, name: string): Promise<Page | undefined> {
  const { own_listings, name: siteName } = services.design.current();
  const own = own_listings.find(({ slug }) => slug === name.toLowerCase());
  if (!own) return undefined;
  const page = await listGames(services, { listing: own.slug, limit: LISTING_PAGE_SIZE });
  const [first] = page.games;
  return {
    title: pageTitle(own.title, siteName),
    description: first && (own.description || tagDescription(services, own.title, page.games)),
    path: listingPath(own.slug),
    image: first && coverPath(first.image, 'social'),
    firstData: { listing: { name: own.slug, page } },
  };
}

function tagDescription({ words }: Services, heading: string, games: Game[]): string {
  const names = games.slice(0, GAMES_NAMED).map(({ name }) => words.say(name, 'game'));
  const examples = new Intl.ListFormat(words.tag ?? 'en-GB').format(names);
  return t(
    '{title} to play free in your browser, such as {examples}. No download and no sign-up.',
    { title: heading, examples },
  );
}

/** Any other spelling of a tag is an alias of its page. */
export async function tagPage(
  services: Services,
  name: string,
): Promise<Page | Redirect | undefined> {
  const shelves = await shelvesFor(services.db);
  const tag = findTag(shelves, name);
  if (!tag) return undefined;
  if (name !== tag.slug) return { to: tagPath(tag.slug) };
  const page = await listGames(services, {
    listing: 'all-games',
    tag: name,
    limit: LISTING_PAGE_SIZE,
  });
  const heading = tagHeading(tag.title);
  const [first] = page.games;
  return {
    title: pageTitle(heading, services.design.current().name),
    description: offeredTags(shelves).includes(tag)
      ? tagDescription(services, heading, page.games)
      : undefined,
    path: tagPath(tag.slug),
    heading,
    image: first && coverPath(first.image, 'social'),
    firstData: { tagged: page },
  };
}
