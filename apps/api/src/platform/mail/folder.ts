/** Without a mail server, mail is written to files under DATA_DIR/mail. */
import { randomUUID } from 'node:crypto';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Services } from '../../services';
import { DAY_MS } from '../clock';
import type { Config } from '../config';
import { writeWhole } from '../disk';

/** As long as the links in them last. */
const KEPT_MS = 7 * DAY_MS;

function folderOf({ DATA_DIR }: Config): string {
  return join(DATA_DIR, 'mail');
}

export async function writeMailFile(config: Config, mail: SendMailOptions): Promise<void> {
  const { message } = await createTransport({ streamTransport: true, buffer: true }).sendMail(mail);
  const file = join(folderOf(config), `${Date.now()}-${randomUUID()}.eml`);
  await writeWhole(file, (draft) => writeFile(draft, message, { mode: 0o600 }));
}

/** A file's name begins with the time at which it was written. */
export async function expireMailFiles({ config, clock }: Services): Promise<void> {
  for (const name of await readdir(folderOf(config)).catch(() => [])) {
    if (parseInt(name) < clock.now().getTime() - KEPT_MS)
      await rm(join(folderOf(config), name), { force: true });
  }
}
