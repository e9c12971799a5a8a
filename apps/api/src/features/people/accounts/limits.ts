import { HOUR_MS, MINUTE_MS } from '../../../platform/clock';
import { type Limit, SCHOOL } from '../../../platform/throttle';

const QUARTER_HOUR_MS = 15 * MINUTE_MS;

export const LIMITS = {
  signUpsByAddress: { name: 'sign-up', most: 2 * SCHOOL, windowMs: HOUR_MS },
  wrongLoginsByAccount: { name: 'login-account', most: 10, windowMs: QUARTER_HOUR_MS },
  /** Past this an address is suspect, which slows a guesser and shuts out none of her neighbours. */
  wrongLoginsUnsuspected: { name: 'login-suspicion', most: 150, windowMs: QUARTER_HOUR_MS },
  wrongLoginsOfSuspect: { name: 'login-suspect', most: 3, windowMs: QUARTER_HOUR_MS },
  wrongLoginsByAddress: { name: 'login-address', most: 4 * SCHOOL, windowMs: QUARTER_HOUR_MS },
  /** Each is a mail to her parent. */
  nicknamesByChild: { name: 'nickname', most: 5, windowMs: HOUR_MS },
  exportsByAccount: { name: 'export', most: 10, windowMs: HOUR_MS },
} satisfies Record<string, Limit>;
