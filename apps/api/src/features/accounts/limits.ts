/** The limits on an address leave room for several classes behind one school router. */
import { HOUR_MS, MINUTE_MS } from '../../platform/clock';
import type { Limit } from '../../platform/throttle';

const QUARTER_HOUR_MS = 15 * MINUTE_MS;

export const LIMITS = {
  signUpsByAddress: { name: 'sign-up', most: 120, windowMs: HOUR_MS },
  wrongLoginsByAddress: { name: 'login-address', most: 150, windowMs: QUARTER_HOUR_MS },
  wrongLoginsByAccount: { name: 'login-account', most: 10, windowMs: QUARTER_HOUR_MS },
  exportsByAccount: { name: 'export', most: 10, windowMs: HOUR_MS },
} satisfies Record<string, Limit>;
