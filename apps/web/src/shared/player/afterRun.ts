import type { CallPath, RunReceipt } from '@playloft/contracts';
import { personalKey, queryClient } from '../api/queries';
import { storeBalance } from '../account/profile';
import { cheer } from '../rewards/cheers';

/** On a game's page, these are all that a run leaves as they were or that its receipt answers. */
const UNCHANGED: unknown[] = [
  'user/get_my_profile',
  'games/get_game_details',
  'games/get_my_prizes',
  'user/get_worn',
  'inbox/check',
] satisfies CallPath[];

/** Brings the screen up to date after a run, with as few calls as will do. */
export function showReceipt(userId: string, { total_coin, earned }: RunReceipt): void {
  if (earned) cheer([...earned.badges, ...earned.quests]);
  storeBalance(userId, total_coin);
  const queryKey = personalKey(userId);
  void queryClient.invalidateQueries({
    queryKey,
    predicate: (query) => !UNCHANGED.includes(query.queryKey[queryKey.length]),
  });
}
