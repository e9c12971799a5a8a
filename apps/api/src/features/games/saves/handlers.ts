import type { Handlers } from '../../../platform/http/handler';
import { syncFavourites } from './favourites';
import { syncSaves } from './progress';

export const saveHandlers = {
  'user/sync_saves': syncSaves,
  'user/sync_favourites': syncFavourites,
} satisfies Partial<Handlers>;
