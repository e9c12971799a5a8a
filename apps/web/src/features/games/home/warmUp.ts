import type { Game } from '@playloft/contracts';
import { useEffect } from 'react';
import { prefetchGame } from '../../../shared/catalogue/prefetch';
import { whenIdle } from '../../../ui/idle';

const FIRST_BAND = 6;
/** Long enough for the covers and the event's popup to have had the line to themselves. */
const QUIET_MS = 1500;
const PATIENCE_MS = 5000;

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** Fetches the games behind the first covers once home is at rest, so that a tap waits for nothing. */
export function useWarmUp(games: Game[]): void {
  useEffect(() => {
    if (savesData()) return undefined;
    let isWanted = true;
    async function warmUp(): Promise<void> {
      // One at a time, so that a game that is opened meanwhile shares the line with only one.
      for (const { slug } of games.slice(0, FIRST_BAND)) if (isWanted) await prefetchGame(slug);
    }
    const timer = setTimeout(() => whenIdle(() => void warmUp(), PATIENCE_MS), QUIET_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [games]);
}
