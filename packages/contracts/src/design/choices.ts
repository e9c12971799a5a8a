/** What an operator may choose for her site, and what it has until she does. */
import type { Category } from '../catalogue/listings';
import { t } from '../messages';
import type { Design } from './fields';

export const FONTS = [
  'fredoka',
  'lexend',
  'atkinson-hyperlegible-next',
  'space-grotesk',
  'bitter',
  'system',
] as const;
export const SCHEMES = ['light', 'dark', 'device'] as const;
export const TILE_SHAPES = ['rounded', 'square', 'pebble', 'leaf'] as const;

/** The rows of home that need no setting up. Each may be there once. */
export const READY_ROWS = [
  'continue',
  'wall',
  'promotions',
  'for_you',
  'banners',
  'ad',
  'categories',
  'tags',
  'more',
  'pitch',
] as const;

export const COLOR_FIELDS = ['header_color', 'button_color', 'link_color', 'page_color'] as const;
export type ColorField = (typeof COLOR_FIELDS)[number];

export const DESIGN_LIMITS = {
  rows: 30,
  menuLinks: 60,
  listings: 60,
  collectedGames: 100,
  redirects: 1000,
  headTags: 200,
  changesKept: 200,
  translations: 2000,
  translationLength: 5000,
};

const OPEN_TO_ALL = {
  allows_ads: true,
  allows_measuring: true,
  allows_casino: true,
  allows_strangers: true,
  allows_outside_games: true,
  allows_embedding: true,
  chosen_games_only: false,
};
export type AudienceRules = typeof OPEN_TO_ALL;

const SHELTERED: AudienceRules = {
  allows_ads: false,
  allows_measuring: false,
  allows_casino: false,
  allows_strangers: false,
  allows_outside_games: false,
  allows_embedding: true,
  chosen_games_only: true,
};

export const PRESET_NAMES = ['everyone', 'children', 'school'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

interface Preset {
  rules: AudienceRules;
  /** Of the games that came by themselves, only those in these categories stay published. */
  keeps?: Category[];
}

export const PRESETS: Record<PresetName, Preset> = {
  everyone: { rules: OPEN_TO_ALL },
  children: { rules: SHELTERED, keeps: ['Kids Games'] },
  school: {
    rules: { ...SHELTERED, allows_embedding: false },
    keeps: ['Maths', 'Word', 'Puzzle', 'Board', 'Art&Design'],
  },
};

export const DEFAULT_DESIGN: Design = {
  name: 'Playloft',
  tagline: t('Free games, one tap away.'),
  language: 'en',
  hidden_languages: [],
  translations: [],
  company_name: '',
  company_url: '',
  facebook_url: '',
  instagram_url: '',
  linkedin_url: '',
  pinterest_url: '',
  twitter_url: '',
  youtube_url: '',

  logo: '',
  icon: '',
  share_picture: '',
  shows_name: true,
  header_color: '#1b1640',
  button_color: '#ffd23f',
  link_color: '#4f2fd0',
  page_color: '#fff7e8',
  font: 'fredoka',
  scheme: 'light',
  tile_shape: 'rounded',
  has_ornaments: true,

  home_rows: READY_ROWS.map((kind) => ({ kind })),
  main_menu: [],
  lists_categories: true,
  footer_menu: null,
  own_listings: [],
  redirects: [],
  head_tags: [],

  ad_client: '',
  footer_ad: '',
  home_ad: '',
  listing_ad: '',
  game_ad: '',
  has_consent_platform: false,

  ...OPEN_TO_ALL,
};

/** The id of the style element that holds a site's own appearance. */
export const THEME_ID = 'theme';
