import type { ResponseOf } from '@playloft/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read } from '../api/client';
import { personalQuery } from '../api/queries';
import { useUserId } from '../session/session';
import { DEVICE_BADGES, withGuestFindings } from './deviceBadges';

type Answer = ResponseOf<'user/get_achievements'>;

/** A player's come from her account, and a visitor's from this device. */
export function useAchievements(navigate?: string): UseQueryResult<Answer> {
  const userId = useUserId();
  const ofVisitor = {
    queryKey: [...DEVICE_BADGES, navigate],
    staleTime: 0,
    async queryFn(): Promise<Answer> {
      const answer = await read('user/get_achievements', { navigate });
      return { ...answer, achievements: withGuestFindings(answer.achievements) };
    },
  };
  return useQuery<Answer>(
    userId ? personalQuery(userId, 'user/get_achievements', { navigate }) : ofVisitor,
  );
}
