import type { Config } from '../config';

/** Links are built from PUBLIC_URL, never from a request's Host, which a stranger chooses. */
export function mailedLink({ PUBLIC_URL }: Config, path: string, token: string): string {
  return `${PUBLIC_URL}${path}?token=${token}`;
}
