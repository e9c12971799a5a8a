/** The pages with fixed addresses, and the titles that both the server and the browser write. */
import type { Flag } from './flags';

export interface FixedPage {
  path: string;
  title: string;
  /** For search engines. A page without one is personal or a step in a flow, and is not indexed. */
  description?: string;
  /** While this flag is off, the page does not exist. */
  flag?: Flag;
}

export const PAGES = {
  profile: { path: '/my-profile', title: 'My Profile' },
  search: { path: '/search', title: 'Search' },
  overallBoard: {
    path: '/over-all-leader-board',
    title: 'Game Leaderboard',
    description: 'The players who earned the most coins today, this week and of all time.',
    flag: 'coins',
  },
  gameBoard: {
    path: '/game-leader-board',
    title: 'Best Scores',
    description: 'The best scores in each game. Every one was replayed by the server.',
    flag: 'coins',
  },
} as const satisfies Record<string, FixedPage>;

export const HOME_DESCRIPTION =
  'Play free games in your browser, on a phone, tablet or computer. No download and no sign-up.';

export const KEYWORDS = 'Free Online Games';

export function homeTitle(siteName: string): string {
  return `Play Free Online Games On ${siteName}`;
}

export function pageTitle(title: string, siteName: string): string {
  return `${title} | ${siteName}`;
}

export function gameTitle(gameName: string, siteName: string): string {
  return pageTitle(`Play ${gameName} Online for Free`, siteName);
}
