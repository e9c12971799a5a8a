/** The pages that load on their first visit. Home, listings and games come with the first script. */
import type { PAGES } from '@playloft/contracts';
import type { ComponentType } from 'react';
import { SearchPage } from '../features/games/catalogue/SearchPage';
import { lazyPage, lazyPart } from '../shared/device/chunks';

export const ArticlePage = lazyPage(
  'ArticlePage',
  () => import('../features/site/content/ArticlePage'),
);
export const ContactPage = lazyPage(
  'ContactPage',
  () => import('../features/site/forms/ContactPage'),
);

export const EventPage = lazyPage('EventPage', () => import('../features/play/events/EventPage'));
export const EventGamePage = lazyPage(
  'EventGamePage',
  () => import('../features/play/events/EventGamePage'),
);
export const ReplayPage = lazyPage(
  'ReplayPage',
  () => import('../features/play/replays/ReplayPage'),
);
export const PlayerPage = lazyPage(
  'PlayerPage',
  () => import('../features/people/friends/PlayerPage'),
);
export const EmbeddedGame = lazyPage(
  'EmbeddedGame',
  () => import('../features/games/game/EmbeddedGame'),
);
export const GameBadges = lazyPart(
  'GameBadges',
  () => import('../features/play/progress/GameBadges'),
);
export const StoreRoutes = lazyPage('StoreRoutes', () => import('../features/store/StoreRoutes'));
export const Together = lazyPage('Together', () => import('../features/together/Together'));
export const Console = lazyPage('Console', () => import('../features/console/Console'));

export type PageName = keyof typeof PAGES;

/** A fixed page that is added to the contracts fails the type check until it is here too. */
export const FIXED_SCREENS: Record<PageName, ComponentType> = {
  search: SearchPage,
  tags: lazyPage('TagsPage', () => import('../features/games/catalogue/TagsPage')),
  moreGames: lazyPage('AppGamesPage', () => import('../features/games/catalogue/AppGamesPage')),

  profile: lazyPage('ProfileRoute', () => import('./ProfileRoute')),
  resetPassword: lazyPage(
    'ResetPasswordPage',
    () => import('../features/people/accounts/ResetPasswordPage'),
  ),
  verifyEmail: lazyPage(
    'VerifyEmailPage',
    () => import('../features/people/accounts/VerifyEmailPage'),
  ),
  parent: lazyPage('ParentPage', () => import('../features/people/children/ParentPage')),

  overallBoard: lazyPage(
    'OverallBoardPage',
    () => import('../features/play/boards/OverallBoardPage'),
  ),
  gameBoard: lazyPage('GameBoardPage', () => import('../features/play/boards/GameBoardPage')),
  eventBoard: EventPage,
  dailyChallenge: lazyPage('DailyPage', () => import('../features/play/challenges/DailyPage')),
  quests: lazyPage('QuestsPage', () => import('../features/play/progress/QuestsPage')),
  badges: lazyPage('BadgesPage', () => import('../features/play/progress/BadgesPage')),
  looks: lazyPage('LooksPage', () => import('../features/play/looks/LooksPage')),
  friends: lazyPage('FriendsPage', () => import('../features/people/friends/FriendsPage')),

  together: Together,

  blog: lazyPage('BlogPage', () => import('../features/site/content/BlogPage')),
  about: ArticlePage,
  terms: ArticlePage,
  privacy: ArticlePage,
  storePrivacy: ArticlePage,

  contact: ContactPage,
  feedback: lazyPage('FeedbackPage', () => import('../features/site/forms/FeedbackPage')),
  careers: lazyPage('CareersPage', () => import('../features/site/forms/CareersPage')),
  success: lazyPage('SuccessPage', () => import('../features/site/forms/SuccessPage')),
  confirmSubscription: lazyPage(
    'ConfirmSubscriptionPage',
    () => import('../features/site/newsletter/pages'),
  ),
  unsubscribe: lazyPage('UnsubscribePage', () => import('../features/site/newsletter/pages')),
};
