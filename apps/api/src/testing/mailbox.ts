import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
  /** The message as it was sent, headers and all. */
  raw: string;
  /** The first link in its text, and that link's token. Empty if it has none. */
  link: string;
  token: string;
}

export async function parseMail(raw: string): Promise<Mail> {
  const { to, subject = '', text = '', html } = await simpleParser(raw);
  const [link = ''] = /https?:\/\/\S+/.exec(text) ?? [];
  const [, token = ''] = /token=([^&]+)/.exec(link) ?? [];
  const addresses = [to ?? []].flat().flatMap(({ value }) => value.map(({ address }) => address));
  return { to: addresses.join(), subject, text, html: html || '', raw, link, token };
}

/** What a site with no SMTP_URL has written to an address, oldest first. */
export async function readMailbox(dataDir: string, address: string): Promise<Mail[]> {
  const folder = join(dataDir, 'mail');
  const names = await readdir(folder).catch(() => []);
  const files = names.filter((name) => name.endsWith('.eml')).sort();
  const mails = await Promise.all(
    files.map(async (name) => parseMail(await readFile(join(folder, name), 'utf8'))),
  );
  return mails.filter(({ to }) => to === address);
}
