import { API_BASE, PAGES } from '@playloft/contracts';
import type { Config } from '../../../platform/config';
import type { Newsletter, Subscriber } from '../../../platform/database/client';
import type { Letter } from '../../../platform/mail/letter';
import { mailedLink } from '../../../platform/mail/links';
import type { Services } from '../../../services';
import { fillIn } from '../articles/articles';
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

export function confirmationLetter({ config, design }: Services, subscriber: Subscriber): Letter {
  const token = tokenFor(config, 'subscribe', subscriber.id);
  return {
    to: subscriber.email,
    subject: 'Confirm your subscription',
    paragraphs: [`Would you like to hear about new games and events on ${design.current().name}?`],
    button: {
      label: 'Yes, subscribe me',
      url: mailedLink(config, PAGES.confirmSubscription.path, token),
    },
    footnote: `If you did not ask for this, do nothing: we forget your address in ${CONFIRM_WITHIN_DAYS} days.`,
    unsubscribe: unsubscribeLinks(config, subscriber),
  };
}

export function welcomeLetter({ config, design }: Services, subscriber: Subscriber): Letter {
  return {
    to: subscriber.email,
    subject: 'You are subscribed',
    paragraphs: [
      `This address is on the list for news of ${design.current().name}. You can leave at any time.`,
    ],
    unsubscribe: unsubscribeLinks(config, subscriber),
  };
}

export function leavingLetter({ config, design }: Services, subscriber: Subscriber): Letter {
  return {
    to: subscriber.email,
    subject: 'Your link to unsubscribe',
    paragraphs: [`Use this link to stop the news from ${design.current().name}.`],
    button: { label: 'Unsubscribe', url: unsubscribeLinks(config, subscriber).pageUrl },
  };
}

/** With no subscriber, it is a preview or a test, whose link leads to the page for leaving. */
export function newsLetter(
  services: Services,
  { subject, markdown }: Pick<Newsletter, 'subject' | 'markdown'>,
  to: Subscriber | string,
): Letter {
  const { config, design } = services;
  const { name, company_name } = design.current();
  const pageUrl = config.PUBLIC_URL + PAGES.unsubscribe.path;
  const isTest = typeof to === 'string';
  return {
    to: isTest ? to : to.email,
    replyTo: config.OPERATOR_EMAIL,
    subject: fillIn(subject, services),
    paragraphs: [],
    markdown: fillIn(markdown, services),
    footnote: `You asked for the news of ${name}${company_name && `, which is run by ${company_name}`}.`,
    unsubscribe: isTest ? { pageUrl, oneClickUrl: pageUrl } : unsubscribeLinks(config, to),
  };
}

export function newSubscriberLetter(config: Config, { email }: Subscriber): Letter {
  return {
    to: config.OPERATOR_EMAIL,
    subject: 'New subscriber',
    paragraphs: [`${email} has confirmed a subscription to the newsletter.`],
  };
}
