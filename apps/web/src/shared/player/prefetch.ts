import { queryClient } from '../api/queries';
import { gameQuery } from '../catalogue/queries';
import { importGame } from './code';

/** Starts on a game before it is opened. Opening it reports any failure. */
export async function prefetchGame(slug: string): Promise<void> {
  await Promise.allSettled([queryClient.prefetchQuery(gameQuery(slug)), importGame(slug)]);
}
