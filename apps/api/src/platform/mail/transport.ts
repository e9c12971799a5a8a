import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { t } from '../../messages';
import type { Services } from '../../services';
import { SECOND_MS } from '../clock';
import { type Config, isLoopback } from '../config';
import { refusal } from '../failure';
import { wordsIn } from '../words/languages';
import { AS_WRITTEN } from '../words/words';
import { brandOf } from './brand';
import { writeMailFile } from './folder';
import { asHtml, asText, type Brand, type Letter } from './letter';
import { translateLetter } from './translation';

function compose(letter: Letter, brand: Brand, sender: string): SendMailOptions {
  return {
    // As objects, addresses are never read as lists.
    from: { name: brand.name, address: sender },
    to: { name: '', address: letter.to },
    replyTo: letter.replyTo && { name: '', address: letter.replyTo },
    subject: letter.subject,
    text: asText(letter, brand),
    html: asHtml(letter, brand),
    headers: letter.unsubscribe && {
      'List-Unsubscribe': { prepared: true, value: `<${letter.unsubscribe.oneClickUrl}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}

/** Gives up well before a mail's job expires, or a silent server would get that mail twice. */
export function smtpTransport(smtpUrl: string): Transporter {
  const url = new URL(smtpUrl);
  for (const timeout of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!url.searchParams.has(timeout)) url.searchParams.set(timeout, String(20 * SECOND_MS));
  }
  // Whoever sits on the line could otherwise hide the offer of TLS, and read the password.
  if (url.password && !isLoopback(url.hostname)) url.searchParams.set('requireTLS', 'true');
  return createTransport(url.href);
}

/** The server will never take this mail. A wrong password is not that: the operator can mend it. */
export function isRefusedForGood(error: unknown): boolean {
  const { code, responseCode } = Object(error);
  const needsLogin = responseCode === 530;
  return (code === 'EENVELOPE' || code === 'EMESSAGE') && responseCode >= 500 && !needsLogin;
}

/** On a developer's own machine, a mail that is written to a file has arrived. */
export function mailArrives({ SMTP_URL, isProduction }: Config): boolean {
  return SMTP_URL !== undefined || !isProduction;
}

/** For a call whose answer promises a mail. */
export function checkMailArrives(config: Config): void {
  if (mailArrives(config)) return;
  throw refusal(t('This needs an email, and this site has not been set up to send any yet.'));
}

/** Sends through SMTP_URL, or without it writes an .eml file under DATA_DIR/mail. */
export async function deliver(
  letter: Letter,
  services: Pick<Services, 'config' | 'design' | 'arcade'>,
): Promise<void> {
  const { config } = services;
  const words =
    letter.language === undefined ? AS_WRITTEN : await wordsIn(services, letter.language);
  const translated = translateLetter(letter, words, config.PUBLIC_URL);
  const mail = compose(translated, brandOf(services, words), config.MAIL_FROM);
  if (config.SMTP_URL) await smtpTransport(config.SMTP_URL).sendMail(mail);
  else await writeMailFile(config, mail);
}
