/** Looks for ways in which a match tells a seat what it should not know. */
import {
  at,
  clone,
  createRng,
  type MatchRules,
  type MatchSetup,
  type Opponent,
  range,
  type Rng,
} from '../rules';

/** Shuffles, in place, all that `viewer` cannot see. */
export type Disguise<State = unknown> = {
  shuffle(state: State, viewer: number | null, rng: Rng): void;
}['shuffle'];

const MOST_STEPS = 3000;

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/**
 * Plays a match, and at each step plays a twin of it in which the hidden things are shuffled. The
 * two must look alike. If they still do after the step, then their cues must have been alike too.
 */
export function leaksIn(
  match: MatchRules,
  setup: MatchSetup,
  opponent: Opponent,
  disguise: Disguise,
): string[] {
  const rng = createRng(setup.seats);
  const state = match.start(rng, setup);
  const viewers = [null, ...range(setup.seats)];
  const leaks = new Set<string>();
  let hidAnything = false;

  /** The same move where it is legal, and otherwise one of that seat's own. */
  function step(played: unknown, like?: unknown): { move: unknown; cues: unknown[] } {
    const cues: unknown[] = [];
    const world = { rng, cue: (cue: unknown): void => void cues.push(clone(cue)) };
    const [seat] = match.toMove(played);
    if (seat === undefined) {
      match.tick?.(played, world);
      return { move: undefined, cues };
    }
    if (like !== undefined && match.play(played, seat, like, world)) return { move: like, cues };
    const move = opponent(match.seenBy(played, seat), 'easy', rng);
    match.play(played, seat, move, world);
    return { move, cues };
  }

  for (let steps = 0; steps < MOST_STEPS && !match.places(state); steps += 1) {
    const isTurn = match.toMove(state).length > 0;
    const twins = (isTurn ? viewers : [at(viewers, steps % viewers.length)]).map((viewer) => {
      const twin = clone(state);
      disguise(twin, viewer, rng);
      hidAnything ||= !isSame(twin, state);
      return { viewer, twin };
    });
    const looksAlike = ({ viewer, twin }: (typeof twins)[number]): boolean =>
      isSame(match.seenBy(twin, viewer), match.seenBy(state, viewer));

    if (!twins.every(looksAlike)) leaks.add('seenBy shows something hidden');
    const { move, cues } = step(state);
    for (const pair of twins) {
      const other = step(pair.twin, move);
      if (looksAlike(pair) && !isSame(other.cues, cues)) leaks.add('a cue shows something hidden');
    }
  }
  return hidAnything ? [...leaks] : ['the disguise shuffles nothing'];
}
