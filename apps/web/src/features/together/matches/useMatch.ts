/** A match as this device follows it, and what its seat can do. */
import type { Match, RequestOf, Seating } from '@playloft/contracts';
import { useCallback, useEffect, useRef, useState } from 'react';
import { call, failedWith } from '../../../shared/api/client';
import { asGuest, dropPass, keepPass, tokenFor } from '../../../shared/session/passes';
import { followRoom, insist } from '../rooms/follow';

const TURNS_KEPT = 30;

type SeatPath = `matches/${'set_up' | 'seat_computer' | 'resign' | 'draw' | 'rematch' | 'emote'}`;

export interface Seat {
  token: string | undefined;
  join(this: void): Promise<void>;
  act<Path extends SeatPath>(
    this: void,
    path: Path,
    fields: Omit<RequestOf<Path>, 'match_id' | 'seat_token'>,
  ): Promise<void>;
  /** Gives where the match stands if the move was not taken. */
  play(this: void, move: unknown, number: number): Promise<Match | undefined>;
}

export function keepSeat({ match_id, seat_token, nickname }: Seating): void {
  keepPass('match', { id: match_id, token: seat_token }, nickname);
}

/** React may skip an answer, so each carries the turns of those before it. */
function withEarlierTurns(next: Match, before: Match | undefined): Match {
  const from = next.turns[0]?.number ?? next.moves;
  const earlier =
    before && before.moves >= from ? before.turns.filter(({ number }) => number < from) : [];
  return { ...next, turns: [...earlier, ...next.turns].slice(-TURNS_KEPT) };
}

export function useMatch(id: string): {
  match: Match | undefined;
  error: Error | undefined;
  seat: Seat;
} {
  const [token, setToken] = useState(() => tokenFor('match', id));
  const [match, setMatch] = useState<Match>();
  const [error, setError] = useState<Error>();
  const latest = useRef<Match>(undefined);
  const isOpen = useRef(true);
  const isJoining = useRef(false);

  /** True if it brought a move. */
  const hear = useCallback((next: Match): boolean => {
    const before = latest.current;
    setError(undefined);
    if (before && next.revision < before.revision) return false;
    // Her own arrival may start the match, and she must not see that as an onlooker first.
    if (isJoining.current && next.seat === null) return false;
    isJoining.current = false;
    // Turns that an onlooker was shown are of no use once she has a seat.
    latest.current = withEarlierTurns(next, before?.seat === next.seat ? before : undefined);
    setMatch(latest.current);
    return before !== undefined && next.moves > before.moves;
  }, []);

  useEffect(() => {
    const look = (): RequestOf<'matches/get'> => ({
      match_id: id,
      seat_token: token,
      after: latest.current?.moves,
    });
    isOpen.current = true;
    const stop = followRoom({
      ask: () => call('matches/get', look()),
      subscription: look,
      hear,
      fail(failure) {
        if (!token || !failedWith(failure, 403)) return setError(failure);
        dropPass('match', id);
        setToken(undefined);
      },
    });
    return () => {
      isOpen.current = false;
      stop();
    };
  }, [id, token, hear]);

  const join = useCallback(async () => {
    isJoining.current = true;
    const seating = await call('matches/join', { match_id: id, ...asGuest() }).catch(
      (failure: unknown) => {
        isJoining.current = false;
        throw failure;
      },
    );
    keepSeat(seating);
    setToken(seating.seat_token);
  }, [id]);

  const pass = { match_id: id, seat_token: token ?? '' };
  const seat: Seat = {
    token,
    join,
    async act(path, fields) {
      hear(await call(path, Object({ ...fields, ...pass, after: latest.current?.moves })));
    },
    async play(move, number) {
      const isWanted = (): boolean => isOpen.current;
      try {
        hear(
          await insist(
            () => call('matches/play', { ...pass, move, number, after: number }),
            isWanted,
          ),
        );
        return undefined;
      } catch {
        return latest.current;
      }
    },
  };
  return { match, error, seat };
}
