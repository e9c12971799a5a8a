import { queryClient } from '../api/queries';
import { gameQuery } from './queries';
import { importGame } from '../device/gameCode';

/** Starts on a game before it is opened. Opening it reports any failure. */
export async function prefetchGame(slug: string): Promise<void> {
  await Promise.allSettled([queryClient.prefetchQuery(gameQuery(slug)), importGame(slug)]);
}
