import { API_BASE, PAGES } from '@playloft/contracts';
import { t } from '../../../messages';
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
    language: subscriber.language,
    subject: t('Confirm your subscription'),
    paragraphs: [
      t('Would you like to hear about new games and events on {site}?', {
        site: design.current().name,
      }),
    ],
    button: {
      label: t('Yes, subscribe me'),
      url: mailedLink(config, PAGES.confirmSubscription.path, token),
    },
    footnote: t(
      'If you did not ask for this, do nothing: we forget your address in {confirmWithinDays} days.',
      { confirmWithinDays: CONFIRM_WITHIN_DAYS },
    ),
    unsubscribe: unsubscribeLinks(config, subscriber),
  };
}

export function welcomeLetter({ config, design }: Services, subscriber: Subscriber): Letter {
  return {
    to: subscriber.email,
    language: subscriber.language,
    subject: t('You are subscribed'),
    paragraphs: [
      t('This address is on the list for news of {site}. You can leave at any time.', {
        site: design.current().name,
      }),
    ],
    unsubscribe: unsubscribeLinks(config, subscriber),
  };
}

export function leavingLetter({ config, design }: Services, subscriber: Subscriber): Letter {
  return {
    to: subscriber.email,
    language: subscriber.language,
    subject: t('Your link to unsubscribe'),
    paragraphs: [t('Use this link to stop the news from {site}.', { site: design.current().name })],
    button: { label: t('Unsubscribe'), url: unsubscribeLinks(config, subscriber).pageUrl },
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
    language: isTest ? null : to.language,
    replyTo: config.OPERATOR_EMAIL,
    subject: fillIn(subject, services),
    paragraphs: [],
    markdown: fillIn(markdown, services),
    footnote: company_name
      ? t('You asked for the news of {site}, which is run by {owner}.', {
          site: name,
          owner: company_name,
        })
      : t('You asked for the news of {site}.', { site: name }),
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
