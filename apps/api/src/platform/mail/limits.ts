/** Some calls mail an address that a stranger typed. These limits keep them from being a weapon. */
import { HOUR_MS } from '../clock';
import type { Context } from '../http/handler';
import { isWithin, type Limit, SCHOOL, throttle } from '../throttle';
import { checkMailArrives } from './transport';

const BY_SENDER: Limit = { name: 'mail-from', most: 2 * SCHOOL, windowMs: HOUR_MS };
const BY_RECIPIENT: Limit = { name: 'mail-to', most: 5, windowMs: HOUR_MS };

/** False once the recipient has had enough. Only the caller's own limit is a 429. */
export async function mayMail(context: Context, recipient: string): Promise<boolean> {
  checkMailArrives(context.config);
  await throttle(context, BY_SENDER, context.address);
  return isWithin(context, BY_RECIPIENT, recipient);
}

/** For a call that is no use without its mail: either limit is a 429. */
export async function throttleMail(context: Context, recipient: string): Promise<void> {
  checkMailArrives(context.config);
  await throttle(context, BY_SENDER, context.address);
  await throttle(context, BY_RECIPIENT, recipient);
}
