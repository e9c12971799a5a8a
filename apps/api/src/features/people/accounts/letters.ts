import { PAGES } from '@playloft/contracts';
import { t } from '../../../messages';
import type { Config } from '../../../platform/config';
import type { Player } from '../../../platform/database/client';
import type { Letter } from '../../../platform/mail/letter';

export function verifyLetter(to: string, { name, language }: Player, url: string): Letter {
  return {
    to,
    language,
    subject: t('Confirm your email address'),
    paragraphs: [
      t(
        'Please confirm that this address belongs to the player {name}. You can play without it, but prizes need it.',
        { name },
      ),
    ],
    button: { label: t('Confirm my address'), url },
    footnote: t('The link works for seven days. If this account is not yours, do nothing.'),
  };
}

export function resetLetter(to: string, { name, language }: Player, url: string): Letter {
  return {
    to,
    language,
    subject: t('Reset your password'),
    paragraphs: [t('Someone asked to reset the password of the player {name}.', { name })],
    button: { label: t('Choose a new password'), url },
    footnote: t('The link works once, for one hour. If you did not ask for it, do nothing.'),
  };
}

export function changeNotice(
  { PUBLIC_URL }: Config,
  to: string,
  { name, language }: Player,
  what: 'password' | 'email address',
): Letter {
  return {
    to,
    language,
    subject:
      what === 'password' ? t('Your password was changed') : t('Your email address was changed'),
    paragraphs: [
      what === 'password'
        ? t('The password of the player {name} has just been changed.', { name })
        : t('The email address of the player {name} has just been changed.', { name }),
    ],
    footnote: t('If you did not expect this, tell us at once: {link}', {
      link: PUBLIC_URL + PAGES.contact.path,
    }),
  };
}

export function renamedChildLetter(
  to: string,
  { name: formerName, language }: Player,
  name: string,
): Letter {
  return {
    to,
    language,
    subject: t('Your child’s nickname is now {name}', { name }),
    paragraphs: [
      t(
        'The account {formerName} is now called {name}. Your child logs in with the new nickname, and the same password.',
        { formerName, name },
      ),
    ],
  };
}

export function erasedChildLetter(to: string, { name, language }: Player): Letter {
  return {
    to,
    language,
    subject: t('Your child’s account, {name}, has been deleted', { name }),
    paragraphs: [t('Its scores, coins and progress are gone, and so is your address.')],
  };
}
