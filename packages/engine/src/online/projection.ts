/**
 * What one device shows of a match that a server holds. Turns are played one after another, tick by
 * tick, and her own move begins before the server has answered. No DOM.
 */
import { at, clone, type Film, type MatchRules, rngOver, seenAfter, type World } from '../rules';

export interface Turn {
  /** The count of moves before it. */
  number: number;
  seat: number;
  film: Film;
}

type Cue = World<unknown>['cue'];

/** Shows one turn, a tick at a time. */
interface Clip {
  /** False once there is no more. */
  step(cue: Cue): boolean;
}

/** Her move, until the server's telling of it is shown. */
interface Sent {
  seat: number;
  move: unknown;
  /** It has been played here already, as far as that takes no dice. */
  isBegun: boolean;
}

export interface Projection {
  /** The count of moves that are shown, or under way. */
  readonly moves: number;
  readonly backlog: number;
  seen(): unknown;
  isBusy(): boolean;
  /** False if a turn is not the move of hers that is being shown, so that all must begin again. */
  receive(turns: readonly Turn[]): boolean;
  /** False for a move that the rules refuse. `isAlone` means that no other seat is to move. */
  begin(seat: number, move: unknown, isAlone: boolean, cue: Cue): boolean;
  step(cue: Cue): void;
}

/** With fields and lists in one order, since three cards to pass are the same three in any. */
function sortedJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const parts = Object.entries(value).map(
    ([name, part]) => `${Array.isArray(value) ? '' : name}:${sortedJson(part)}`,
  );
  return `{${parts.sort().join()}}`;
}

function isRolling(match: MatchRules, state: unknown): boolean {
  return match.toMove(state).length === 0 && !match.places(state);
}

/** Where nothing is hidden, `seen` is the state itself, and this plays the rules on it. */
export function createProjection(
  match: MatchRules,
  start: { seen: unknown; moves: number; hidesNothing: boolean },
): Projection {
  let seen = clone(start.seen);
  let { moves } = start;
  const queue: Turn[] = [];
  let clip: Clip | undefined;
  let sent: Sent | undefined;

  function rulesClip(draws: number[], play?: (world: World<unknown>) => void): Clip {
    let drawn = 0;
    const rng = rngOver(() => at(draws, drawn++));
    let next = play;
    return {
      step(cue) {
        if (next) next({ rng, cue });
        else if (isRolling(match, seen)) match.tick?.(seen, { rng, cue });
        next = undefined;
        return isRolling(match, seen);
      },
    };
  }

  function clipOf({ seat, film }: Turn, isBegun: boolean): Clip {
    if ('draws' in film) {
      const play = (world: World<unknown>): void =>
        void match.play(seen, seat, match.move.parse(film.move), world);
      return rulesClip(film.draws, isBegun ? undefined : play);
    }
    const frames = [...film.frames];
    let tick = 0;
    return {
      step(cue) {
        const frame = frames[0]?.tick === tick ? frames.shift() : undefined;
        tick += 1;
        if (frame) seen = seenAfter(seen, frame);
        for (const one of frame?.cues ?? []) cue(one);
        return frames.length > 0;
      },
    };
  }

  /** Tries a step of the rules on a copy, and keeps it unless it took a die that only the server has. */
  function guess(
    act: (state: unknown, world: World<unknown>) => boolean | void,
    cue: Cue,
  ): 'kept' | 'illegal' | 'unknown' {
    const state = clone(seen);
    const cues: unknown[] = [];
    let tookDie = false;
    const rng = rngOver(() => {
      tookDie = true;
      return Math.random();
    });
    if (act(state, { rng, cue: (one) => cues.push(one) }) === false) return 'illegal';
    if (tookDie) return 'unknown';
    seen = state;
    for (const one of cues) cue(one);
    return 'kept';
  }

  function isListed(move: unknown): boolean {
    const wanted = sortedJson(move);
    return match.legal?.(seen).some((legal) => sortedJson(legal) === wanted) ?? true;
  }

  return {
    get moves() {
      return moves;
    },
    get backlog() {
      return queue.length;
    },
    seen: () => (sent && !sent.isBegun && match.foresee?.(seen, sent.move, sent.seat)) || seen,
    isBusy: () => clip !== undefined || sent !== undefined || queue.length > 0,
    receive(turns) {
      queue.push(...turns.filter(({ number }) => number >= moves + queue.length));
      const film = queue[0]?.film;
      if (!sent?.isBegun || !film) return true;
      return 'move' in film && JSON.stringify(film.move) === JSON.stringify(sent.move);
    },
    begin(seat, move, isAlone, cue) {
      const play = (state: unknown, world: World<unknown>): boolean =>
        match.play(state, seat, move, world);
      const outcome = start.hidesNothing && isAlone ? guess(play, cue) : 'unknown';
      if (outcome === 'illegal' || (outcome === 'unknown' && !isListed(move))) return false;
      sent = { seat, move, isBegun: outcome === 'kept' };
      return true;
    },
    step(cue) {
      const turn = clip ? undefined : queue.shift();
      if (turn) {
        const own = turn.seat === sent?.seat ? sent : undefined;
        if (own) sent = undefined;
        clip = clipOf(turn, own?.isBegun ?? false);
        moves += 1;
      }
      if (clip) clip = clip.step(cue) ? clip : undefined;
      else if (sent?.isBegun && isRolling(match, seen))
        guess((state, world) => match.tick?.(state, world), cue);
    },
  };
}
