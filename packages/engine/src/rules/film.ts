/**
 * How a move is shown to someone far from the referee. Where nothing is hidden she is told the move
 * and its dice, and plays it herself. Otherwise she is told only how what she sees has changed.
 */
import type { MatchRules } from './match';
import { type Refusal, resumeReferee } from './referee';
import { createRng, type Rng } from './rng';

/** The fields of `Seen` that changed in a tick, and the tick's cues. */
export interface FilmFrame {
  tick: number;
  changed: Record<string, unknown>;
  gone: string[];
  cues: unknown[];
}

export type Film = { move: unknown; draws: number[] } | { frames: FilmFrame[] };

export type Filming =
  /** One film for each viewer, or one for all where nothing is hidden. */
  { ok: true; ticks: number; films: Film[] } | { ok: false; refusal: Refusal };

/** A match says so by giving the state itself from `seenBy`. */
export function hidesNothing<State>(
  match: Pick<MatchRules<State>, 'seenBy'>,
  state: State,
): boolean {
  return match.seenBy(state, null) === state;
}

/** An rng whose every choice comes from these numbers in [0, 1). */
export function rngOver(next: () => number): Rng {
  return Object.assign(createRng(0), { next });
}

function fieldsOf(seen: unknown): Map<string, string> {
  const fields = Object.entries(Object(seen)).filter(([, value]) => value !== undefined);
  return new Map(fields.map(([name, value]) => [name, JSON.stringify(value)]));
}

/** Gives a frame of what has changed in `look` since it was last asked. */
function createCamera(look: () => unknown): (tick: number) => FilmFrame {
  let before = fieldsOf(look());
  return (tick) => {
    const now = fieldsOf(look());
    const changes = [...now].filter(([name, text]) => before.get(name) !== text);
    const gone = [...before.keys()].filter((name) => !now.has(name));
    before = now;
    const changed = Object.fromEntries(changes.map(([name, text]) => [name, JSON.parse(text)]));
    return { tick, changed, gone, cues: [] };
  };
}

function isEventful({ changed, gone, cues }: FilmFrame): boolean {
  return Object.keys(changed).length + gone.length + cues.length > 0;
}

/** Judges a move, changing `state` in place, and films it. */
export function filmMove(
  match: MatchRules,
  state: unknown,
  { seat, move }: { seat: number; move: unknown },
  rng: Rng,
  viewers: readonly (number | null)[],
): Filming {
  const isOpen = hidesNothing(match, state);
  const reels = (isOpen ? [] : viewers).map((viewer) => ({
    shoot: createCamera(() => match.seenBy(state, viewer)),
    frames: [] as FilmFrame[],
  }));
  const draws: number[] = [];
  const noting = rngOver(() => {
    const draw = rng.next();
    draws.push(draw);
    return draw;
  });
  let ticks = 0;
  const judgement = resumeReferee(match, state, noting, (tick) => {
    ticks = tick;
    for (const { shoot, frames } of reels) frames.push(shoot(tick));
  }).judge(seat, move);
  if (!judgement.ok) return judgement;
  if (isOpen !== hidesNothing(match, state))
    throw new Error('A match hides things always or never');
  if (isOpen) return { ok: true, ticks, films: [{ move, draws }] };

  const films = reels.map(({ frames }) => {
    for (const [tick, cue] of judgement.cues) frames[tick]?.cues.push(cue);
    return { frames: frames.filter((frame) => frame.tick === ticks || isEventful(frame)) };
  });
  return { ok: true, ticks, films };
}

export function seenAfter(seen: unknown, { changed, gone }: FilmFrame): unknown {
  const fields = Object.entries({ ...Object(seen), ...changed });
  return Object.fromEntries(fields.filter(([name]) => !gone.includes(name)));
}
