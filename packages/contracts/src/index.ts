/**
 * Constants and types. Nothing here loads zod, so it is safe in a page's first script.
 * The schemas themselves are in `@playloft/contracts/schemas`.
 */
export * from './accounts/avatars';
export * from './accounts/rules';
export * from './boards/periods';
export * from './boards/places';
export * from './catalogue/listings';
export * from './catalogue/tags';
export * from './coins/amounts';
export * from './console/constants';
export * from './console/paths';
export * from './console/slugs';
export * from './design/choices';
export * from './design/pictures';
export * from './envelope';
export * from './friends/limits';
export * from './hosting/frame';
export * from './looks/catalogue';
export * from './looks/slots';
export * from './sentences';
export * from './progress/levels';
export * from './sdk/limits';
export * from './site/first-data';
export * from './site/flags';
export * from './site/languages';
export * from './site/pages';
export * from './site/paths';
export * from './site/routes';
export * from './site/social';
export * from './store/pages';
export * from './store/shelves';
export * from './together/constants';
export * from './tracking/platforms';
export * from './upkeep/problems';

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
  StaffPath,
  UploadPath,
} from './calls';
export type {
  AppGame,
  Dashboard,
  Game,
  GameDetails,
  GameFrame,
  GameList,
  ShownRow,
  Tag,
} from './catalogue/calls';
export type { DailyChallenge } from './challenges/calls';
export type { Child } from './children/calls';
export type { CoinLine } from './coins/calls';
export type { NightlyBackup } from './console/backups';
export type {
  ManagedAppGame,
  ManagedArticle,
  ManagedBanner,
  ManagedOpening,
} from './console/content';
export type { EventPlan, EventReview, ManagedEvent } from './console/events';
export type { Feed, FeedPreview, FeedReport } from './console/feeds';
export type { GameFilter, ManagedGame } from './console/games';
export type { InboxMessage, Subscriber } from './console/inbox';
export type { Newsletter } from './console/newsletters';
export type { ManagedPlayer } from './console/players';
export type { ManagedLook, ManagedQuest, QuestPlan } from './console/rewards';
export type { ManagedProduct, Order } from './console/sales';
export type { MissedSearch } from './console/searches';
export type { AuditEntry, DayFigures, StaffMember } from './console/staff';
export type { Article, ArticleCard } from './content/calls';
export type { LaunchCheck, SiteChange } from './design/calls';
export type { Appearance, Design } from './design/fields';
export type {
  FooterLink,
  HeadTags,
  HomeRow,
  MenuLink,
  OwnListing,
  Translation,
} from './design/lists';
export type { Award, EventDetails, EventGame, EventPrize, EventSummary } from './events/calls';
export type { Opening } from './forms/calls';
export type { Friend, Friendship, Peer, PublicProfile } from './friends/calls';
export type { Look } from './looks/calls';
export type { Notice } from './notices/calls';
export type { Achievement, Badge, Earnings, PlayerLevel, Quest } from './progress/calls';
export type { SuspectRun } from './review/calls';
export type { PastRun, Replay, RunMode, RunReceipt, RunTicket, RunCallPath } from './runs/calls';
export type { Save } from './saves/calls';
export type { UnverifiedBoard } from './sdk/calls';
export type { SiteLanguage, SiteSettings } from './site/calls';
export type { Cart, Product, ProductDetails, Purchase } from './store/calls';
export type {
  ChallengeLink,
  ChallengeLinkCallPath,
  ChallengeReceipt,
  ChallengeSummary,
} from './together/challenges';
export type {
  AnyEmote,
  Match,
  MatchCallPath,
  MatchSeat,
  MatchSummary,
  MatchTurn,
  Rating,
  Seating,
} from './together/matches';
export type { Race, RaceCallPath, RaceEntry, Racer } from './together/races';
export type { Person, RoomCallPath } from './together/rooms';
export type { Sense } from './worded';
