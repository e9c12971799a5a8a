/**
 * Constants and types. Nothing here loads zod, so it is safe in a page's first script.
 * The schemas themselves are in `@playloft/contracts/schemas`.
 */
export * from './accounts/avatars';
export * from './boards/periods';
export * from './catalogue/listings';
export * from './coins/amounts';
export * from './envelope';
export * from './messages';
export * from './site/first-data';
export * from './site/flags';
export * from './site/pages';
export * from './site/paths';
export * from './site/social';
export * from './tracking/platforms';

export type { Login, Profile } from './accounts/calls';
export type { BoardEntry, BoardPage, BoardWindow } from './boards/calls';
export type { Call } from './call';
export type {
  CallPath,
  CheckedRequestOf,
  PlayerPath,
  ReadPath,
  RequestOf,
  ResponseOf,
} from './calls';
export type { AppGame, Dashboard, Game, GameDetails, GameList } from './catalogue/calls';
export type { Article, ArticleCard } from './content/calls';
export type { Opening } from './forms/calls';
export type { RunMode, RunReceipt, RunTicket } from './runs/calls';
export type { SiteSettings } from './site/calls';
