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
  tags: {
    path: '/game-tags',
    title: 'Games by Tag',
    description: 'Find a game by what it is about, who can play and how it is played.',
  },
  overallBoard: {
    path: '/over-all-leader-board',
    title: 'Game Leaderboard',
    description: 'The best players this week across all games, and those with the most coins.',
    flag: 'coins',
  },
  gameBoard: {
    path: '/game-leader-board',
    title: 'Best Scores',
    description: 'The best scores in each game. Every one was replayed by the server.',
    flag: 'coins',
  },
  eventBoard: {
    path: '/event-score-board',
    title: 'Event Score Board',
    description: 'The standings, rules and prizes of the current event, and past results.',
    flag: 'event',
  },
  dailyChallenge: {
    path: '/daily-challenge',
    title: 'Daily Challenge',
    description: 'One game, dealt the same for everyone, and a new one every day.',
    flag: 'coins',
  },
  quests: {
    path: '/quests',
    title: 'Quests',
    description: 'Three a day and one a week, the same for everyone. A missed day costs nothing.',
    flag: 'quests',
  },
  badges: {
    path: '/badges',
    title: 'Badges',
    description: 'Every game has some to earn, from easy to rare.',
    flag: 'achievements',
  },
  looks: {
    path: '/looks',
    title: 'Shop of Looks',
    description: 'Spend the coins that you have earned. It never costs you a place on a board.',
    flag: 'coins',
  },
  friends: { path: '/friends', title: 'Friends' },
  together: {
    path: '/play-together',
    title: 'Play Together',
    description: 'Send a link and play a friend, or race a whole class. No sign-up.',
  },
  moreGames: {
    path: '/moregames',
    title: 'More Games',
    description: 'Some of our games, and where else to get them.',
  },
  blog: { path: '/blog', title: 'Blog', description: 'Guides to our games and how they work.' },
  careers: {
    path: '/rg-assessment',
    title: 'Careers',
    description: 'Open positions, and how to apply.',
  },
  contact: {
    path: '/contact',
    title: 'Contact Us',
    description: 'Send us a question or a request.',
  },
  feedback: {
    path: '/feedback',
    title: 'Feedback',
    description: 'Tell us what you like, and what we should mend.',
  },
  about: { path: '/about', title: 'About Us', description: 'What this site is and how it works.' },
  terms: {
    path: '/termsofservice',
    title: 'Terms of Service',
    description: 'The rules for playing, coins and events.',
  },
  privacy: {
    path: '/privacypolicy',
    title: 'Privacy Policy',
    description: 'What we keep about you, why, and how to have it deleted.',
  },
  storePrivacy: {
    path: '/privacypolicy-store',
    title: 'Privacy Policy for Apps and Purchases',
    description: 'What we keep about the use of our apps and about purchases.',
  },
  success: { path: '/successmessage', title: 'Thank You' },
  // Mailed links lead to these, with `?token=`.
  resetPassword: { path: '/resetpassword', title: 'Reset Password' },
  verifyEmail: { path: '/verify-email', title: 'Confirm Your Email Address' },
  parent: { path: '/parent', title: 'For Parents' },
  confirmSubscription: { path: '/confirm-subscription', title: 'Confirm Your Subscription' },
  unsubscribe: { path: '/unsubscribe', title: 'Unsubscribe' },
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

export function gameContactPage({ path, name }: (typeof GAME_CONTACTS)[number]): FixedPage {
  return { path, title: `Contact Us About ${name}`, description: `Help and support for ${name}.` };
}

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
