/** The secret that signs logins and seals mail: judging the operator's, and keeping a generated one. */
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { syncFolderNow, UNFINISHED, writeWhole } from './disk';
import { messageOf } from './failure';
import { MIN_SECRET_LENGTH } from './settings';

export const SECRET_FILE = 'jwt-secret';

/** Too few different characters, a pattern that repeats, or the words of a placeholder. */
export function isWeak(secret: string): boolean {
  const repeats = /^(.{1,15})\1+.{0,14}$/s.exec(secret)?.[1];
  const isPattern = repeats !== undefined && repeats.repeat(secret.length).startsWith(secret);
  const isPlaceholder = /change.?(me|this)|replace.?me|your.?(jwt.?)?secret|password|example/i.test(
    secret,
  );
  return new Set(secret).size < 8 || isPattern || isPlaceholder;
}

/** As `writeWhole` does, but at once, since settings are read before anything can be awaited. */
function generate(file: string): void {
  const secret = randomBytes(MIN_SECRET_LENGTH).toString('hex');
  const draft = `${file}.${process.pid}${UNFINISHED}`;
  try {
    writeFileSync(draft, secret, { mode: 0o600, flush: true });
    renameSync(draft, file);
    syncFolderNow(dirname(file));
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Error(`Cannot write ${file} (${messageOf(error)}).`);
  }
}

export function keptSecret(dataDir: string): string {
  const file = join(dataDir, SECRET_FILE);
  // What a full disk left of one can be guessed, so whatever it signed is worth nothing.
  if (!existsSync(file) || readFileSync(file).length < MIN_SECRET_LENGTH) generate(file);
  return readFileSync(file, 'utf8');
}

export function replaceKeptSecret(dataDir: string, secret: string): Promise<void> {
  return writeWhole(join(dataDir, SECRET_FILE), (draft) =>
    writeFile(draft, secret, { mode: 0o600 }),
  );
}
