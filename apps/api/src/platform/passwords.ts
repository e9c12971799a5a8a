/** bcrypt holds its thread for a tenth of a second, so it runs in workers. */
import type { PasswordTask } from './password-worker';
import { startWorkers } from './workers';

export interface Passwords {
  hash(password: string): Promise<string>;
  /** Takes as long without a hash as with one, so that timing reveals no account. */
  matches(password: string, hash: string | null | undefined): Promise<boolean>;
  close(): Promise<void>;
}

export function startPasswords(): Passwords {
  const workers = startWorkers<PasswordTask, string | boolean>('password-worker');
  return {
    hash: async (password) => String(await workers.run({ password })),
    matches: async (password, hash) =>
      (await workers.run({ password, hash: hash ?? undefined })) === true,
    close: () => workers.close(),
  };
}
