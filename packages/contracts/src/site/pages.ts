/** The pages with fixed addresses, and the titles that both the server and the browser write. */
import { t } from '../messages';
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
  profile: { path: '/my-profile', title: t('My Profile') },
  search: { path: '/search', title: t('Search') },
  tags: {
    path: '/game-tags',
    title: t('Games by Tag'),
    description: t('Find a game by what it is about, who can play and how it is played.'),
  },
  overallBoard: {
    path: '/over-all-leader-board',
    title: t('Game Leaderboard'),
    description: t('The best players this week across all games, and those with the most coins.'),
    flag: 'coins',
  },
  gameBoard: {
    path: '/game-leader-board',
    title: t('Best Scores'),
    description: t('The best scores in each game. Every one was replayed by the server.'),
    flag: 'coins',
  },
  eventBoard: {
    path: '/event-score-board',
    title: t('Event Score Board'),
    description: t('The standings, rules and prizes of the current event, and past results.'),
    flag: 'event',
  },
  dailyChallenge: {
    path: '/daily-challenge',
    title: t('Daily Challenge'),
    description: t('One game, dealt the same for everyone, and a new one every day.'),
    flag: 'coins',
  },
  quests: {
    path: '/quests',
    title: t('Quests'),
    description: t(
      'Three a day and one a week, the same for everyone. A missed day costs nothing.',
    ),
    flag: 'quests',
  },
  badges: {
    path: '/badges',
    title: t('Badges'),
    description: t('Every game has some to earn, from easy to rare.'),
    flag: 'achievements',
  },
  looks: {
    path: '/looks',
    title: t('Shop of Looks'),
    description: t('Spend the coins that you have earned. It never costs you a place on a board.'),
    flag: 'coins',
  },
  friends: { path: '/friends', title: t('Friends') },
  together: {
    path: '/play-together',
    title: t('Play Together'),
    description: t('Send a link and play a friend, or race a whole class. No sign-up.'),
  },
  moreGames: {
    path: '/moregames',
    title: t('More Games'),
    description: t('Some of our games, and where else to get them.'),
  },
  blog: {
    path: '/blog',
    title: t('Blog'),
    description: t('Guides to our games and how they work.'),
  },
  careers: {
    path: '/rg-assessment',
    title: t('Careers'),
    description: t('Open positions, and how to apply.'),
  },
  contact: {
    path: '/contact',
    title: t('Contact Us'),
    description: t('Send us a question or a request.'),
  },
  feedback: {
    path: '/feedback',
    title: t('Feedback'),
    description: t('Tell us what you like, and what we should mend.'),
  },
  about: {
    path: '/about',
    title: t('About Us'),
    description: t('What this site is and how it works.'),
  },
  terms: {
    path: '/termsofservice',
    title: t('Terms of Service'),
    description: t('The rules for playing, coins and events.'),
  },
  privacy: {
    path: '/privacypolicy',
    title: t('Privacy Policy'),
    description: t('What we keep about you, why, and how to have it deleted.'),
  },
  storePrivacy: {
    path: '/privacypolicy-store',
    title: t('Privacy Policy for Apps and Purchases'),
    description: t('What we keep about the use of our apps and about purchases.'),
  },
  success: { path: '/successmessage', title: t('Thank You') },
  // Mailed links lead to these, with `?token=`.
  resetPassword: { path: '/resetpassword', title: t('Reset Password') },
  verifyEmail: { path: '/verify-email', title: t('Confirm Your Email Address') },
  parent: { path: '/parent', title: t('For Parents') },
  confirmSubscription: { path: '/confirm-subscription', title: t('Confirm Your Subscription') },
  unsubscribe: { path: '/unsubscribe', title: t('Unsubscribe') },
} as const satisfies Record<string, FixedPage>;

/** These are articles, which an operator may edit but not delete. */
export const STANDING_PAGES: string[] = [
  'about',
  'termsofservice',
  'privacypolicy',
  'privacypolicy-store',
];

/** The games that have a contact page of their own. */
export const GAME_CONTACTS = [
  {
    path: '/wordhunterchallengecontact',
    slug: 'word-hunter-challenge',
    name: 'Word Hunter Challenge',
  },
  { path: '/wheelsofescapecontact', slug: 'wheels-of-escape', name: 'Wheels of Escape' },
  { path: '/blockburstcontact', slug: 'block-burst', name: 'Block Burst' },
  { path: '/puckishpacocontact', slug: 'puckish-paco', name: 'Puckish Paco' },
  { path: '/pinthestickercontact', slug: 'pin-the-sticker', name: 'Pin the Sticker' },
] as const;

export function gameContactPage({ path, name }: { path: string; name: string }): FixedPage {
  return {
    path,
    title: t('Contact Us About {game}', { game: name }),
    description: t('Help and support for {game}.', { game: name }),
  };
}

export const HOME_DESCRIPTION = t(
  'Play free games in your browser, on a phone, tablet or computer. No download and no sign-up.',
);

export const KEYWORDS = t('Free Online Games');

export function homeTitle(siteName: string): string {
  return t('Play Free Online Games On {siteName}', { siteName });
}

export function pageTitle(title: string, siteName: string): string {
  return t('{title} | {site}', { title, site: siteName });
}

export function gameTitle(gameName: string, siteName: string): string {
  return pageTitle(t('Play {game} Online for Free', { game: gameName }), siteName);
}
