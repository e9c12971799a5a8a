import { BRIEF_VISIT_SECONDS, type Game } from '@playloft/contracts';
import { useEffect } from 'react';
import { postEnvelope } from '../../../shared/api/client';

/** Tells the server once, as soon as it is known, whether she left the game's page within seconds. */
export function useVisitCount({ slug, isComingSoon }: Game, openedAtMs: number): void {
  useEffect(() => {
    if (isComingSoon) return undefined;
    const { pathname } = location;
    const told = new AbortController();
    function tell(was_brief: boolean): void {
      if (told.signal.aborted) return;
      told.abort();
      // It outlives the page, and its failure concerns no player.
      postEnvelope('games/record_visit', { navigate: slug, was_brief }, { keepalive: true }).catch(
        () => undefined,
      );
    }
    const timer = setTimeout(tell, openedAtMs + BRIEF_VISIT_SECONDS * 1000 - Date.now(), false);
    addEventListener('pagehide', () => tell(true), { signal: told.signal });
    return () => {
      clearTimeout(timer);
      if (location.pathname !== pathname) tell(true);
      told.abort();
    };
  }, [slug, isComingSoon, openedAtMs]);
}
