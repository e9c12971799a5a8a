import type { Outfit, Profile, ResponseOf } from '@playloft/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { personalQuery, type Query, queryClient } from '../api/queries';
import { useSettings } from '../page/settings';
import { useUserId } from '../session/session';

export function profileQuery(userId: string | undefined): Query<'user/get_my_profile'> {
  return personalQuery(userId, 'user/get_my_profile', { user_id: userId });
}

/** A visitor's query never runs, and has no data. */
export function useProfile(): UseQueryResult<Profile> {
  const userId = useUserId();
  return useQuery({ ...profileQuery(userId), enabled: userId !== undefined });
}

/** Undefined for a visitor, and while it is on its way. */
export function useWardrobe(): ResponseOf<'user/get_worn'> | undefined {
  const userId = useUserId();
  const enabled = useSettings().flags.coins && userId !== undefined;
  return useQuery({ ...personalQuery(userId, 'user/get_worn', {}), enabled }).data;
}

/** The looks that the player has on. */
export function useOutfit(): Outfit | undefined {
  return useWardrobe()?.worn;
}

/** Set only for a child, whose catalogue the server trims. Everyone else shares the public one. */
export function useChildId(): string | undefined {
  const profile = useProfile().data;
  return profile?.is_child ? profile.user_id : undefined;
}

export function storeProfile(profile: Profile): void {
  queryClient.setQueryData(profileQuery(profile.user_id).queryKey, profile);
}

export function storeBalance(userId: string, total_coin: number): void {
  const { queryKey } = profileQuery(userId);
  // A repeat gets the first receipt, whose balance may be old, and a fetch under way may be older.
  const known = queryClient.getQueryState(queryKey);
  if (known?.data && known.fetchStatus === 'idle' && known.data.total_coin <= total_coin) {
    storeProfile({ ...known.data, total_coin });
  } else {
    // Invalidating alone would let a first fetch finish, and keep its answer.
    void queryClient
      .cancelQueries({ queryKey })
      .then(() => queryClient.invalidateQueries({ queryKey }));
  }
}
