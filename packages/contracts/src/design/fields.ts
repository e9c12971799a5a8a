/** A site's design: all that its operator sets in the console about how it looks and whom it is for. */
import * as z from 'zod';
import { httpsUrl } from '../console/fields';
import { DESIGN_LIMITS, FONTS, SCHEMES, TILE_SHAPES } from './choices';
import {
  brandPicture,
  emptyOr,
  footerLink,
  headTags,
  homeRow,
  languageTag,
  line,
  menuLink,
  ownListing,
  redirect,
  requiredLine,
  translation,
} from './lists';

function color(label: string): z.ZodType<string, string> {
  return z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^#?([\da-f]{3}){1,2}$/, `${label} must be written like #1b1640`)
    .overwrite((text) => {
      const digits = text.replace('#', '');
      return `#${digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits}`;
    });
}

function listOf<Item extends z.ZodType>(
  item: Item,
  most: number,
  things: string,
): z.ZodArray<Item> {
  return z.array(item).max(most, `A site may have ${most} ${things}`);
}

const address = (label: string): z.ZodType<string, string> => emptyOr(httpsUrl(label));
const adUnit = emptyOr(z.string().regex(/^\d{1,20}$/, 'An ad unit’s id has only digits'));

export const identity = z.object({
  name: requiredLine('Name', 40),
  tagline: line('Tagline', 120),
  language: languageTag.describe('The default, whose pages have no prefix.'),
  company_name: line('Run by', 100),
  company_url: address('Its website'),
  facebook_url: address('Facebook'),
  instagram_url: address('Instagram'),
  linkedin_url: address('LinkedIn'),
  pinterest_url: address('Pinterest'),
  twitter_url: address('Twitter'),
  youtube_url: address('YouTube'),
});

export const appearance = z.object({
  logo: brandPicture('The logo'),
  icon: brandPicture('The icon'),
  share_picture: brandPicture('The share picture'),
  shows_name: z.boolean().describe('Beside the logo.'),
  header_color: color('The header’s colour'),
  button_color: color('The buttons’ colour'),
  link_color: color('The links’ colour'),
  page_color: color('The page’s colour'),
  font: z.enum(FONTS),
  scheme: z.enum(SCHEMES),
  tile_shape: z.enum(TILE_SHAPES),
  has_ornaments: z.boolean(),
});

export const advertising = z.object({
  ad_client: emptyOr(
    z.string().regex(/^ca-pub-\d{1,30}$/, 'The publisher id must be ca-pub- and digits'),
  ),
  footer_ad: adUnit,
  home_ad: adUnit,
  listing_ad: adUnit,
  game_ad: adUnit,
  has_consent_platform: z.boolean(),
});

export const audience = z.object({
  allows_ads: z.boolean(),
  allows_measuring: z.boolean().describe('Analytics and campaign tracking.'),
  allows_casino: z.boolean(),
  allows_strangers: z.boolean().describe('Quick matches, watching them, and public profiles.'),
  allows_outside_games: z.boolean(),
  allows_embedding: z.boolean(),
  chosen_games_only: z.boolean().describe('Games that a release or a feed brings arrive hidden.'),
});

export const design = z.object({
  ...identity.shape,
  ...appearance.shape,
  home_rows: listOf(homeRow, DESIGN_LIMITS.rows, 'rows on home').min(
    1,
    'Home needs at least one row',
  ),
  main_menu: listOf(menuLink, DESIGN_LIMITS.menuLinks, 'links in a menu'),
  lists_categories: z.boolean().describe('After the main menu’s own links.'),
  footer_menu: listOf(footerLink, DESIGN_LIMITS.menuLinks, 'links in a menu')
    .nullable()
    .describe('Null for the usual links.'),
  own_listings: listOf(ownListing, DESIGN_LIMITS.listings, 'categories and collections of its own'),
  redirects: listOf(redirect, DESIGN_LIMITS.redirects, 'redirects'),
  head_tags: listOf(headTags, DESIGN_LIMITS.headTags, 'pages with head tags'),
  hidden_languages: listOf(languageTag, 100, 'hidden languages').describe(
    'Those that ship and are not offered.',
  ),
  translations: listOf(translation, DESIGN_LIMITS.translations, 'translations of its own'),
  ...advertising.shape,
  ...audience.shape,
});

export type Design = z.output<typeof design>;
export type Appearance = z.output<typeof appearance>;
