import { randomUUID } from 'node:crypto';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { SECOND_MS } from '../clock';
import type { Config } from '../config';
import { asHtml, asText, type Letter } from './letter';

function compose(letter: Letter, { SITE_NAME, MAIL_FROM }: Config): SendMailOptions {
  return {
    // As objects, addresses are never read as lists.
    from: { name: SITE_NAME, address: MAIL_FROM },
    to: { name: '', address: letter.to },
    replyTo: letter.replyTo && { name: '', address: letter.replyTo },
    subject: letter.subject,
    text: asText(letter, SITE_NAME),
    html: asHtml(letter, SITE_NAME),
    headers: letter.unsubscribe && {
      'List-Unsubscribe': { prepared: true, value: `<${letter.unsubscribe.oneClickUrl}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}

async function writeToFolder(mail: SendMailOptions, folder: string): Promise<void> {
  const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail(mail);
  const file = join(folder, `${Date.now()}-${randomUUID()}`);
  await mkdir(folder, { recursive: true });
  // Whoever watches the folder never sees half a mail.
  await writeFile(`${file}.part`, message);
  await rename(`${file}.part`, `${file}.eml`);
}

/** Gives up well before a mail's job expires, or a silent server would get that mail twice. */
export function smtpTransport(smtpUrl: string): Transporter {
  const url = new URL(smtpUrl);
  for (const timeout of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!url.searchParams.has(timeout)) url.searchParams.set(timeout, String(20 * SECOND_MS));
  }
  return createTransport(url.href);
}

/** Sends through SMTP_URL, or without it writes an .eml file under DATA_DIR/mail. */
export async function deliver(letter: Letter, config: Config): Promise<void> {
  const mail = compose(letter, config);
  if (config.SMTP_URL) await smtpTransport(config.SMTP_URL).sendMail(mail);
  else await writeToFolder(mail, join(config.DATA_DIR, 'mail'));
}
