import type { Handlers } from '../../../platform/http/handler';
import { syncFavourites } from './favourites';
import { syncSaves } from './progress';
import { getWorld, putWorld } from './worlds';

export const saveHandlers = {
  'user/sync_saves': syncSaves,
  'user/get_world': getWorld,
  'user/put_world': putWorld,
  'user/sync_favourites': syncFavourites,
} satisfies Partial<Handlers>;
