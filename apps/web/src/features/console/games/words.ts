import type { ManagedGame } from '@playloft/contracts';
import type { Status } from '../kit/marks';

export const GAMES = { title: 'Games', path: 'games' };

export const GAME_FILES = '.zip,.html,.htm';

export const SOURCES = { built_in: 'Built in', upload: 'Upload', embed: 'Embed', feed: 'Feed' };

export function statusOf({ hidden, barred, published_at }: ManagedGame): Status {
  if (barred) return ['Not for this audience', 'quiet'];
  if (hidden) return ['Hidden', 'quiet'];
  return Date.parse(published_at) > Date.now() ? ['Scheduled', 'waiting'] : ['Published', 'good'];
}
