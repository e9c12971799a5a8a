import type { Host } from '@playloft/engine/player';
import type { Meta } from '@playloft/engine/rules';
import { personalQuery, queryClient } from '../api/queries';

/** The badges of her account, for a game in which they open cars or characters. */
export function earnedIn(playerId: string, { slug, options }: Meta): Host['earned'] {
  const choices = Object.values(options).flatMap((option) => option.choices);
  if (!choices.some(({ earnedBy }) => earnedBy)) return undefined;
  const query = personalQuery(playerId, 'user/get_achievements', { navigate: slug });
  void queryClient.prefetchQuery(query);
  return () => {
    const achievements = queryClient.getQueryData(query.queryKey)?.achievements ?? [];
    return achievements.filter(({ earned_at }) => earned_at).map(({ id }) => id);
  };
}
