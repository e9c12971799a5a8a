import type { Match, Outfit } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../shared/api/client';
import { useSettings } from '../../../shared/page/settings';

/** The looks that are worn at a table, by seat. */
export function useOutfits({ match_id, size, seats }: Match): (Outfit | undefined)[] {
  const accounts = seats
    .filter(({ is_guest, computer }) => !is_guest && !computer)
    .map(({ name }) => name);
  const { data } = useQuery({
    queryKey: ['matches/get_worn', match_id, accounts],
    queryFn: () => call('matches/get_worn', { match_id }),
    enabled: useSettings().flags.coins && accounts.length > 0,
  });
  return Array.from(
    { length: size },
    (_, seat) => data?.seats.find((one) => one.seat === seat)?.worn,
  );
}

/** The same as a game takes them, beginning with the seat that is drawn nearest. */
export function useOutfitsFromNear(match: Match): (Outfit | undefined)[] {
  const outfits = useOutfits(match);
  const near = match.seat ?? 0;
  return [...outfits.slice(near), ...outfits.slice(0, near)];
}
