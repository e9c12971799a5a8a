/** A steering wheel, as a move holds it. */
import { type Bot, clamp, moves } from '@playloft/engine/rules';

export const FULL_LOCK = 4;
export const steerField = moves.int(-FULL_LOCK, FULL_LOCK);

/** The notch nearest to a turn from -1 to 1. */
export function notchOf(turn: number): number {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Math.round(clamp(turn, -1, 1) * FULL_LOCK) + 0;
}

/** The controls that are wanted, unless they are those held. Any will do to start a run. */
export function changeOf<Controls extends object>(
  wanted: Controls,
  held: Controls | null,
): Controls | undefined {
  const names = Object.keys(wanted) as (keyof Controls)[];
  return held && names.every((name) => wanted[name] === held[name]) ? undefined : wanted;
}

/** A player on keys changes her mind about this often. */
const KEY_TICKS = 14;

/** What a player on keys can do about the same turn: full lock, or nothing. */
export function keyOf(turn: number): number {
  return notchOf(Math.round(turn));
}

/** A game's bot, and the same pilot with only keys for `curve`. `hand` turns a wish into a notch. */
export function driversOf<
  State extends { clock: number; controls: Controls | null },
  Controls extends object,
>(
  pilot: (state: State, hand: typeof notchOf) => Controls,
  everyTicks: number,
): Record<'bot' | 'shortSighted', Bot<State, Controls>> {
  const steeredBy =
    (hand: typeof notchOf, ticks: number): Bot<State, Controls> =>
    (state) =>
      state.clock % ticks === 0 || !state.controls
        ? changeOf(pilot(state, hand), state.controls)
        : undefined;
  return { bot: steeredBy(notchOf, everyTicks), shortSighted: steeredBy(keyOf, KEY_TICKS) };
}
