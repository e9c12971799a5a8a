/** Sentences that clients show word for word. */
export const MESSAGES = {
  wrongLogin: 'You have entered an incorrect email address or password',
  network: 'Network error, please check your connection and try again.',
  passwordsDiffer: 'Passwords do not match',
  googleFailed: 'Google login failed',
  facebookFailed: 'Facebook login failed',
  error: 'Error occurred',
  wentWrong: 'Something went wrong',
  unknown: 'Unknown error',
  leaderboardFailed: 'Failed to fetch leaderboard',
  historyFailed: 'Failed to fetch history',
  eventsFailed: 'Error occurred while fetching active events',
  locationFailed: 'Failed to fetch location data',
  locationError: 'Error fetching location data',
  unexpected: 'Unexpected Application Error!',
} as const;
