/** The pages that load on their first visit. Home, listings and games come with the first script. */
import type { PAGES } from '@playloft/contracts';
import type { ComponentType } from 'react';
import { NotFoundPage, SearchPage } from '../features/catalogue/SearchPage';
import { lazyPage } from '../shared/chunks';

export const ArticlePage = lazyPage('ArticlePage', () => import('../features/content/ArticlePage'));
export const ContactPage = lazyPage('ContactPage', () => import('../features/forms/ContactPage'));

export type PageName = keyof typeof PAGES;

/** A fixed page that is added to the contracts fails the type check until it is here too. */
export const FIXED_SCREENS: Record<PageName, ComponentType> = {
  search: SearchPage,
  moreGames: lazyPage('AppGamesPage', () => import('../features/catalogue/AppGamesPage')),

  profile: lazyPage('ProfilePage', () => import('../features/profile/ProfilePage')),
  resetPassword: NotFoundPage,
  verifyEmail: NotFoundPage,
  parent: NotFoundPage,

  overallBoard: lazyPage('OverallBoardPage', () => import('../features/boards/OverallBoardPage')),
  gameBoard: lazyPage('GameBoardPage', () => import('../features/boards/GameBoardPage')),
  eventBoard: NotFoundPage,
  dailyChallenge: NotFoundPage,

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
