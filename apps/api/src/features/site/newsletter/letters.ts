import { API_BASE, PAGES } from '@playloft/contracts';
import type { Config } from '../../../platform/config';
import type { Subscriber } from '../../../platform/database/client';
import type { Letter } from '../../../platform/mail/letter';
import { mailedLink } from '../../../platform/mail/links';
import { tokenFor } from './tokens';

export const ONE_CLICK_PATH = `${API_BASE}user/one_click_unsubscribe`;
export const CONFIRM_WITHIN_DAYS = 7;

export function unsubscribeLinks(
  config: Config,
  { id }: Subscriber,
): NonNullable<Letter['unsubscribe']> {
  const token = tokenFor(config, 'unsubscribe', id);
  return {
    oneClickUrl: mailedLink(config, ONE_CLICK_PATH, token),
    pageUrl: mailedLink(config, PAGES.unsubscribe.path, token),
  };
}

export function confirmationLetter(config: Config, subscriber: Subscriber): Letter {
  const token = tokenFor(config, 'subscribe', subscriber.id);
  return {
    to: subscriber.email,
    subject: 'Confirm your subscription',
    paragraphs: [`Would you like to hear about new games and events on ${config.SITE_NAME}?`],
    button: {
      label: 'Yes, subscribe me',
      url: mailedLink(config, PAGES.confirmSubscription.path, token),
    },
    footnote: `If you did not ask for this, do nothing: we forget your address in ${CONFIRM_WITHIN_DAYS} days.`,
    unsubscribe: unsubscribeLinks(config, subscriber),
  };
}

export function welcomeLetter(config: Config, subscriber: Subscriber): Letter {
  return {
    to: subscriber.email,
    subject: 'You are subscribed',
    paragraphs: [
      `This address is on the list for news of ${config.SITE_NAME}. You can leave at any time.`,
    ],
    unsubscribe: unsubscribeLinks(config, subscriber),
  };
}

export function leavingLetter(config: Config, subscriber: Subscriber): Letter {
  return {
    to: subscriber.email,
    subject: 'Your link to unsubscribe',
    paragraphs: [`Use this link to stop the news from ${config.SITE_NAME}.`],
    button: { label: 'Unsubscribe', url: unsubscribeLinks(config, subscriber).pageUrl },
  };
}

export function newSubscriberLetter(config: Config, { email }: Subscriber): Letter {
  return {
    to: config.OPERATOR_EMAIL,
    subject: 'New subscriber',
    paragraphs: [`${email} has confirmed a subscription to the newsletter.`],
  };
}
