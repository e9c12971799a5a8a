/** Each right key is a stride. A run of faultless words kicks up dust, which slows the rivals. */
import {
  at,
  createRng,
  MAX_SEED,
  type MoveOf,
  moves,
  type Rules,
  sin,
  sum,
  TICKS_PER_SECOND,
} from '@playloft/engine/rules';
import { ALPHABET } from '../kits/words/alphabet';
import { type Layout, paceOf, textFor, WORDS } from './courses';

export type Options = { layout: Layout; look: string };

export interface State extends Options {
  level: number;
  /** Seeds the text, which cannot be made until the words have been fetched. */
  lot: number;
  typed: number;
  clock: number;
  lastKeyTick: number;
  hasBegun: boolean;
  /** How many keys each has typed. */
  rivals: number[];
  /** By the key that was wanted. */
  misses: number[];
  /** Words in a row with no miss, and whether the present one has had one. */
  streak: number;
  hasStumbled: boolean;
  /** How those stood before the wrong keys that she has just typed. */
  beforeSlip: Pick<State, 'streak' | 'hasStumbled'> | null;
}

export type Cue =
  | { kind: 'stride' }
  | { kind: 'missed' }
  | { kind: 'mended' }
  | { kind: 'word'; streak: number }
  | { kind: 'finished'; place: number; speed: number; misses: number };

export const KEYS: readonly string[] = [...ALPHABET, ' '];
export const DUST_STREAK = 4;
export const LAST_PLACE = 4;

const RIVAL_SHARES = [1, 0.8, 0.6];
const IN_DUST = 0.85;
const KEYS_A_WORD = 5;
const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
/** She may go on until the slowest rival would have run the course this many times. */
const PATIENCE = 2;

const move = moves.union([
  moves.fields({ key: moves.int(0, KEYS.length - 1) }),
  moves.fields({ mend: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

const texts = new WeakMap<State, string>();

/** Empty until the words have been fetched. */
export function textOf(state: State): string {
  if (!WORDS.isHere()) return '';
  const text = texts.get(state) ?? textFor(state.level, state.layout, createRng(state.lot));
  texts.set(state, text);
  return text;
}

export function placeOf({ rivals, typed }: State): number {
  return 1 + rivals.filter((rival) => rival > typed).length;
}

export function speedOf({ typed, clock }: State): number {
  return Math.round(((typed / KEYS_A_WORD) * MINUTE_TICKS) / Math.max(clock, TICKS_PER_SECOND));
}

export function accuracyOf({ typed, misses }: State): number {
  return typed === 0 ? 1 : typed / (typed + sum(misses));
}

export function weakKeysOf({ misses }: State): string[] {
  const missed = (letter: string): number => at(misses, KEYS.indexOf(letter));
  return ALPHABET.filter((letter) => missed(letter) > 0)
    .toSorted((one, other) => missed(other) - missed(one))
    .slice(0, 3);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move,
  prepare: WORDS.fetch,
  start: (rng, { level, options }) => ({
    ...options,
    level,
    lot: rng.int(0, MAX_SEED - 1),
    typed: 0,
    clock: 0,
    lastKeyTick: 0,
    hasBegun: false,
    rivals: RIVAL_SHARES.map(() => 0),
    misses: KEYS.map(() => 0),
    streak: 0,
    hasStumbled: false,
    beforeSlip: null,
  }),
  play(state, chosen, { cue }) {
    if ('mend' in chosen) {
      if (!state.beforeSlip) return false;
      // The miss still counts against her accuracy.
      Object.assign(state, state.beforeSlip, { beforeSlip: null });
      cue({ kind: 'mended' });
      return true;
    }
    const { key } = chosen;
    const wanted = KEYS.indexOf(textOf(state).charAt(state.typed));
    [state.hasBegun, state.lastKeyTick] = [true, state.clock];
    if (key !== wanted) {
      state.misses[wanted] = at(state.misses, wanted) + 1;
      state.beforeSlip ??= { streak: state.streak, hasStumbled: state.hasStumbled };
      [state.streak, state.hasStumbled] = [0, true];
      cue({ kind: 'missed' });
      return true;
    }
    state.typed += 1;
    state.beforeSlip = null;
    cue({ kind: 'stride' });
    if (KEYS[key] === ' ') {
      [state.streak, state.hasStumbled] = [state.hasStumbled ? 0 : state.streak + 1, false];
      cue({ kind: 'word', streak: state.streak });
    }
    if (state.typed === textOf(state).length)
      cue({
        kind: 'finished',
        place: placeOf(state),
        speed: speedOf(state),
        misses: sum(state.misses),
      });
    return true;
  },
  tick(state) {
    const stride =
      ((paceOf(state.level) * KEYS_A_WORD) / MINUTE_TICKS) *
      (state.streak >= DUST_STREAK ? IN_DUST : 1);
    state.clock += 1;
    state.rivals = state.rivals.map(
      (typed, rival) =>
        typed + stride * at(RIVAL_SHARES, rival) * (1 + 0.3 * sin(state.clock / 130 + 2 * rival)),
    );
  },
  status(state) {
    if (!state.hasBegun) return { phase: 'waiting', score: 0 };
    const [{ typed, rivals }, text] = [state, textOf(state)];
    const accuracy = accuracyOf(state);
    const score = Math.round(4 * typed * accuracy * accuracy);
    if (typed < text.length)
      return { phase: Math.min(...rivals) > PATIENCE * text.length ? 'lost' : 'running', score };
    return {
      phase: placeOf(state) < LAST_PLACE ? 'won' : 'lost',
      score: score + Math.round(10 * speedOf(state) * accuracy),
    };
  },
};
