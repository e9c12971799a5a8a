import type { BuiltSite, Mail } from '@playloft/api/testing';
import { expect } from '@playwright/test';

/** Waits for the newest mail to an address whose link holds `path`. */
export async function mailLinkingTo(site: BuiltSite, address: string, path: string): Promise<Mail> {
  const find = async (): Promise<Mail | undefined> =>
    (await site.mailTo(address)).findLast(({ link }) => link.includes(path));
  await expect.poll(find, `a mail to ${address} that links to ${path}`).toBeDefined();
  return (await find()) as Mail;
}
