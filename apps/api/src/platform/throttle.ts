/** Counters that guard logins, forms and mail. They live in Postgres, so replicas share them. */
import { t } from '../messages';
import type { Services } from '../services';
import { after, MINUTE_MS, SECOND_MS } from './clock';
import { one } from './database/client';
import { keyedHash } from './digest';
import { Failure } from './failure';

export interface Limit {
  name: string;
  most: number;
  windowMs: number;
  /** Said to whoever passes it, where an honest person may. */
  rule?: string;
}

/** So many people may share one address, and a limit on an address leaves room for them all. */
export const SCHOOL = 500;

export function tooMany(waitMs: number, rule = t('Too many attempts.')): Failure {
  const minutes = Math.max(1, Math.ceil(waitMs / MINUTE_MS));
  const message = t(
    '{phrase} Please try again in {minutes, plural, one {a minute} other {# minutes}}.',
    { phrase: rule, minutes },
  );
  return new Failure(429, message, Math.ceil(waitMs / SECOND_MS));
}

/** Counts one use by `who`, and returns how long until the next is allowed if this one is not. */
async function spend({ db, config, clock }: Services, limit: Limit, who: string): Promise<number> {
  if (!config.RATE_LIMITS) return 0;
  const now = clock.now();
  const { count, resetsAt } = await one(db.$queryRaw<{ count: number; resetsAt: Date }[]>`
    INSERT INTO throttles AS old (key, count, resets_at)
    VALUES (${keyedHash(config, limit.name, who)}, 1, ${after(now, limit.windowMs)})
    ON CONFLICT (key) DO UPDATE SET
      count = CASE WHEN old.resets_at > ${now} THEN old.count + 1 ELSE 1 END,
      resets_at = CASE WHEN old.resets_at > ${now} THEN old.resets_at ELSE excluded.resets_at END
    RETURNING count, resets_at AS "resetsAt"`);
  return count > limit.most ? resetsAt.getTime() - now.getTime() : 0;
}

/** Counts one use, and answers 429 past the limit. */
export async function throttle(services: Services, limit: Limit, who: string): Promise<void> {
  const waitMs = await spend(services, limit, who);
  if (waitMs > 0) throw tooMany(waitMs, limit.rule);
}

/** Counts one use, for a caller that must not learn that it has passed the limit. */
export async function isWithin(services: Services, limit: Limit, who: string): Promise<boolean> {
  return (await spend(services, limit, who)) === 0;
}

/** Takes back a use that turned out to be honest. Counting first keeps parallel guesses out. */
export async function refund({ db, config }: Services, limit: Limit, who: string): Promise<void> {
  if (!config.RATE_LIMITS) return;
  await db.throttle.updateMany({
    where: { key: keyedHash(config, limit.name, who), count: { gt: 0 } },
    data: { count: { decrement: 1 } },
  });
}

/** Forgets all of someone's uses. */
export async function forgive({ db, config }: Services, limit: Limit, who: string): Promise<void> {
  if (!config.RATE_LIMITS) return;
  await db.throttle.deleteMany({ where: { key: keyedHash(config, limit.name, who) } });
}
