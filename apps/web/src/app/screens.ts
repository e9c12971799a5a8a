/** The pages that load on their first visit. Home, listings and games come with the first script. */
import type { PAGES } from '@playloft/contracts';
import type { ComponentType } from 'react';
import { SearchPage } from '../features/catalogue/SearchPage';
import { lazyPage } from '../shared/chunks';

export const ArticlePage = lazyPage('ArticlePage', () => import('../features/content/ArticlePage'));
export const ContactPage = lazyPage('ContactPage', () => import('../features/forms/ContactPage'));

export const EventPage = lazyPage('EventPage', () => import('../features/events/EventPage'));
export const EventGamePage = lazyPage(
  'EventGamePage',
  () => import('../features/events/EventGamePage'),
);
export const ReplayPage = lazyPage('ReplayPage', () => import('../features/replays/ReplayPage'));
export const StoreRoutes = lazyPage('StoreRoutes', () => import('../features/store/StoreRoutes'));
export const Console = lazyPage('Console', () => import('../features/console/Console'));

export type PageName = keyof typeof PAGES;

/** A fixed page that is added to the contracts fails the type check until it is here too. */
export const FIXED_SCREENS: Record<PageName, ComponentType> = {
  search: SearchPage,
  tags: lazyPage('TagsPage', () => import('../features/catalogue/TagsPage')),
  moreGames: lazyPage('AppGamesPage', () => import('../features/catalogue/AppGamesPage')),

  profile: lazyPage('ProfileRoute', () => import('./ProfileRoute')),
  resetPassword: lazyPage(
    'ResetPasswordPage',
    () => import('../features/accounts/ResetPasswordPage'),
  ),
  verifyEmail: lazyPage('VerifyEmailPage', () => import('../features/accounts/VerifyEmailPage')),
  parent: lazyPage('ParentPage', () => import('../features/children/ParentPage')),

  overallBoard: lazyPage('OverallBoardPage', () => import('../features/boards/OverallBoardPage')),
  gameBoard: lazyPage('GameBoardPage', () => import('../features/boards/GameBoardPage')),
  eventBoard: EventPage,
  dailyChallenge: lazyPage('DailyPage', () => import('../features/challenges/DailyPage')),

  blog: lazyPage('BlogPage', () => import('../features/content/BlogPage')),
  about: ArticlePage,
  terms: ArticlePage,
  privacy: ArticlePage,
  storePrivacy: ArticlePage,

  contact: ContactPage,
  feedback: lazyPage('FeedbackPage', () => import('../features/forms/FeedbackPage')),
  careers: lazyPage('CareersPage', () => import('../features/forms/CareersPage')),
  success: lazyPage('SuccessPage', () => import('../features/forms/SuccessPage')),
  confirmSubscription: lazyPage(
    'ConfirmSubscriptionPage',
    () => import('../features/newsletter/pages'),
  ),
  unsubscribe: lazyPage('UnsubscribePage', () => import('../features/newsletter/pages')),
};
