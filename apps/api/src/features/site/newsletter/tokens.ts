/**
 * A token is a subscriber's id and the site's signature on it. Nothing is stored, so the
 * unsubscribe link in a mail of any age still works.
 */
import { t } from '../../../messages';
import type { Config } from '../../../platform/config';
import { isSameSecret, keyedHash } from '../../../platform/digest';
import { refusal } from '../../../platform/failure';

type Purpose = 'subscribe' | 'unsubscribe';

export function tokenFor(config: Config, purpose: Purpose, subscriberId: string): string {
  return `${subscriberId}.${keyedHash(config, purpose, subscriberId)}`;
}

export function subscriberIdIn(config: Config, purpose: Purpose, token: string): string {
  const [id = ''] = token.split('.');
  if (isSameSecret(token, tokenFor(config, purpose, id))) return id;
  throw refusal(t('This link is not valid. Please check that you copied all of it.'));
}
