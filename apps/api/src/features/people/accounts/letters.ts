import { PAGES } from '@playloft/contracts';
import type { Config } from '../../../platform/config';
import type { Player } from '../../../platform/database/client';
import type { Letter } from '../../../platform/mail/letter';

export function verifyLetter(to: string, { name }: Player, url: string): Letter {
  return {
    to,
    subject: 'Confirm your email address',
    paragraphs: [
      `Please confirm that this address belongs to the player ${name}. You can play without it, but prizes need it.`,
    ],
    button: { label: 'Confirm my address', url },
    footnote: 'The link works for seven days. If this account is not yours, do nothing.',
  };
}

export function resetLetter(to: string, { name }: Player, url: string): Letter {
  return {
    to,
    subject: 'Reset your password',
    paragraphs: [`Someone asked to reset the password of the player ${name}.`],
    button: { label: 'Choose a new password', url },
    footnote: 'The link works once, for one hour. If you did not ask for it, do nothing.',
  };
}

export function changeNotice(
  { PUBLIC_URL }: Config,
  to: string,
  { name }: Player,
  what: 'password' | 'email address',
): Letter {
  return {
    to,
    subject: `Your ${what} was changed`,
    paragraphs: [`The ${what} of the player ${name} has just been changed.`],
    footnote: `If you did not expect this, tell us at once: ${PUBLIC_URL}${PAGES.contact.path}`,
  };
}

export function renamedChildLetter(to: string, formerName: string, name: string): Letter {
  return {
    to,
    subject: `Your child’s nickname is now ${name}`,
    paragraphs: [
      `The account ${formerName} is now called ${name}. Your child logs in with the new nickname, and the same password.`,
    ],
  };
}

export function erasedChildLetter(to: string, { name }: Player): Letter {
  return {
    to,
    subject: `Your child’s account, ${name}, has been deleted`,
    paragraphs: ['Its scores, coins and progress are gone, and so is your address.'],
  };
}
