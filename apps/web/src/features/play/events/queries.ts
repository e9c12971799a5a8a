import type { EventGame, EventPrize, EventSummary } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { publicQuery } from '../../../shared/api/queries';
import { useSettings } from '../../../shared/page/settings';

export const activeEventsQuery = publicQuery('games/get_active_events', {});

export interface LiveEvent extends EventSummary {
  game: EventGame;
  prizes: EventPrize[];
}

/** None while the flag is off, and none when the lookup fails: a promotion is not worth an error. */
export function useLiveEvents(): LiveEvent[] {
  const { data } = useQuery({ ...activeEventsQuery, enabled: useSettings().flags.event });
  if (!data) return [];
  return data.event_details.flatMap((event) => {
    const belongs = ({ event_id }: { event_id: number }): boolean => event_id === event.event_id;
    const game = data.game_details.find(belongs);
    return game ? { ...event, game, prizes: data.event_prize_details.filter(belongs) } : [];
  });
}
