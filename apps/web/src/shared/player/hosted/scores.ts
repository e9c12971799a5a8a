/** A game's best score waits on the device until it has reached the player's account. */
import type { Standing } from '@playloft/sdk/protocol';
import { call } from '../../api/client';
import { queryClient } from '../../api/queries';
import { currentUserId, useSession } from '../../session/session';
import { readJson, remove, writeJson } from '../../device/storage';
import { paced } from './paced';

const BOARD_PATH = 'sdk/get_board';

export function createScores(
  { id, slug }: { id: number | string; slug: string },
  signal: AbortSignal,
): (score: number) => Promise<Standing> {
  const keyOf = (userId = 'guest'): string => `unsentScore:${userId}:${id}`;
  function unsentOf(userId: string | undefined): number {
    const scores = [keyOf(userId), keyOf()].map(readJson);
    return Math.max(...scores.filter((score) => typeof score === 'number'));
  }

  const send = paced(async () => {
    const userId = currentUserId();
    const score = unsentOf(userId);
    if (!userId || score === -Infinity) return undefined;
    const standing = await call('sdk/submit_score', { user_id: userId, navigate: slug, score });
    if (unsentOf(userId) === score) for (const key of [keyOf(userId), keyOf()]) remove(key);
    void queryClient.invalidateQueries({
      predicate: ({ queryKey }) => queryKey.includes(BOARD_PATH),
    });
    return standing;
  });
  void send();
  addEventListener('online', () => void send(), { signal });
  signal.addEventListener(
    'abort',
    useSession.subscribe(() => void send()),
  );

  let standing: Standing = { best: -Infinity, rank: null };
  return async (score) => {
    const userId = currentUserId();
    const best = Math.max(score, unsentOf(userId));
    writeJson(keyOf(userId), best);
    const answer = userId ? await send() : undefined;
    standing = answer ?? { best: Math.max(best, standing.best), rank: standing.rank };
    return standing;
  };
}
