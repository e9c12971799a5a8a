/** A race as this device follows it, and what its racer can do. */
import type { Race, RaceEntry, RequestOf } from '@playloft/contracts';
import { useCallback, useEffect, useRef, useState } from 'react';
import { call, failedWith } from '../../../shared/api/client';
import { asGuest, dropPass, keepPass, tokenFor } from '../../../shared/session/passes';
import { followRoom } from '../rooms/follow';

type RacerPath = `races/${'set_up' | 'start' | 'stop' | 'finish' | 'leave'}`;

type Progress = () => RequestOf<'races/get'>['progress'];

export interface Entrant {
  join(this: void): Promise<void>;
  act<Path extends RacerPath>(
    this: void,
    path: Path,
    fields: Omit<RequestOf<Path>, 'race_id' | 'racer_token'>,
  ): Promise<void>;
  /** Has the others told her score while she plays. Returns what ends that. */
  report(this: void, read: Progress): () => void;
}

export function keepEntry({ race_id, racer_token, nickname }: RaceEntry): void {
  keepPass('race', { id: race_id, token: racer_token }, nickname);
}

/** An answer that was slow on its way must not bring a round back. */
function isOlder(next: Race, before: Race): boolean {
  if (next.round !== before.round) return next.round < before.round;
  return next.status === 'racing' && before.status !== 'racing';
}

export function useRace(id: string): {
  race: Race | undefined;
  error: Error | undefined;
  entrant: Entrant;
} {
  const [token, setToken] = useState(() => tokenFor('race', id));
  const [race, setRace] = useState<Race>();
  const [error, setError] = useState<Error>();
  const progress = useRef<Progress>(undefined);
  const latest = useRef<Race>(undefined);

  const [hear] = useState(() => (next: Race): boolean => {
    const before = latest.current;
    setError(undefined);
    if (before && isOlder(next, before)) return false;
    latest.current = next;
    setRace(next);
    return before !== undefined && next.round > before.round;
  });

  useEffect(() => {
    const look = { race_id: id, racer_token: token };
    return followRoom({
      ask: () => call('races/get', { ...look, progress: progress.current?.() }),
      subscription: () => look,
      isHurried: () => latest.current?.status === 'racing',
      hear,
      fail(failure) {
        if (!token || !failedWith(failure, 403)) return setError(failure);
        dropPass('race', id);
        setToken(undefined);
      },
    });
  }, [id, token, hear]);

  const report = useCallback((read: Progress) => {
    progress.current = read;
    return () => void (progress.current = undefined);
  }, []);

  const entrant: Entrant = {
    report,
    async join() {
      const entry = await call('races/join', { race_id: id, ...asGuest() });
      keepEntry(entry);
      setToken(entry.racer_token);
    },
    async act(path, fields) {
      hear(await call(path, Object({ ...fields, race_id: id, racer_token: token })));
    },
  };
  return { race, error, entrant };
}
