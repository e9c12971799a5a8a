/** Some calls mail an address that a stranger typed. These limits keep them from being a weapon. */
import { t } from '../../messages';
import { HOUR_MS } from '../clock';
import type { Context } from '../http/handler';
import { type Limit, SCHOOL, throttle } from '../throttle';
import { checkMailArrives } from './transport';

const BY_SENDER: Limit = { name: 'mail-from', most: 2 * SCHOOL, windowMs: HOUR_MS };
const MAILS_AN_HOUR = 5;
const BY_RECIPIENT: Limit = {
  name: 'mail-to',
  most: MAILS_AN_HOUR,
  windowMs: HOUR_MS,
  rule: t('We send at most {mailsAnHour} links an hour to one address.', {
    mailsAnHour: MAILS_AN_HOUR,
  }),
};

/** Call it before looking the address up, so that the 429 says nothing of who has an account. */
export async function throttleMail(context: Context, recipient: string): Promise<void> {
  checkMailArrives(context.config);
  await throttle(context, BY_SENDER, context.address);
  await throttle(context, BY_RECIPIENT, recipient);
}
