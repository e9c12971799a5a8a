/** The operator's lines of /ads.txt. A distributor pays only a site that lists its sellers there. */
import type { Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { plainLine, plainText } from '../../../platform/text';

const name = 'ads.txt';

/** Without its comment, a line is empty, a variable or a seller. */
const LINE = /^$|^\w+\s*=\s*\S|^[\w.-]+\.\w+\s*,\s*[^\s,][^,]*,\s*(direct|reseller)\s*([,;]|$)/i;

export async function readAdsTxt(db: Transaction): Promise<string> {
  return (await db.siteFile.findUnique({ where: { name } }))?.text ?? '';
}

export async function writeAdsTxt(tx: Transaction, given: string): Promise<void> {
  const lines = given.split(/\r\n?|\n/);
  const faulty = lines.findIndex((line) => !LINE.test(line.replace(/#.*/, '').trim()));
  if (faulty >= 0) {
    const shown = plainLine(lines[faulty] ?? '', 60);
    throw refusal(`Line ${faulty + 1}, "${shown}", must read like: example.com, 12345, DIRECT`);
  }
  const text = plainText(given, Infinity);
  await tx.siteFile.upsert({ where: { name }, create: { name, text }, update: { text } });
}
