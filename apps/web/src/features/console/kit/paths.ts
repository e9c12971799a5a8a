import { CONSOLE_ROOT } from '@playloft/contracts';

export function consolePath(...segments: (string | number)[]): string {
  return [CONSOLE_ROOT, ...segments].join('/');
}
