/**
 * What a game's rules look like to the engine. Rules run unchanged in the browser and on the
 * server, so State and Move are plain JSON and nothing here touches the DOM or Node.
 */
import type { ZodMiniType } from 'zod/mini';
import type { Rng } from './rng';

export const TICKS_PER_SECOND = 60;

/** The clock advances only while a game is `running`. The last three phases end the run. */
export type Phase = 'waiting' | 'running' | 'won' | 'lost' | 'drawn';

export interface Status {
  phase: Phase;
  score: number;
}

export type GameOptions = Record<string, string>;

export interface Setup<Options = GameOptions> {
  /** Counts from 1. */
  level: number;
  options: Options;
}

/** A computer's choice that was worked out elsewhere, and where it left the rng. */
export interface Thought {
  move: unknown;
  cursor: number;
}

export interface World<Cue> {
  rng: Rng;
  /** The answer to `Rules.question`, in the tick in which it is due. */
  thought?: Thought;
  /** Reports something worth a sound or an effect. It never changes the outcome. */
  cue(this: void, cue: Cue): void;
}

export interface Rules<State = unknown, Move = unknown, Cue = unknown, Options = GameOptions> {
  /** Raise it whenever an old log could end differently. */
  version: number;
  /** Moves come from strangers: an object of bounded integers, enums and booleans. */
  move: ZodMiniType<Move>;
  /** Fetches what `play` needs and `start` does not. No move is played until it has. */
  prepare?(this: void): Promise<void>;
  /** A `designed` game shifts its level a little when `varied`, so that one log fits one seed. */
  start(rng: Rng, setup: Setup<Options> & { varied?: boolean }): State;
  /** Changes `state` in place. False means that the move was illegal and nothing changed. */
  play(state: State, move: Move, world: World<Cue>): boolean;
  /** One sixtieth of a second. Called only while the phase is `running`. */
  tick?(state: State, world: World<Cue>): void;
  status(state: State): Status;
  /** What a computer is thinking about, and whether the next tick needs its answer. */
  question?(state: State): { seen: unknown; strength: string; isDue: boolean } | undefined;
  /**
   * Asked before the move is played. A move that reveals something hidden must answer false,
   * unless the run is `casual`: one that is not recorded, and so earns no coins or rank.
   */
  undoable?(move: Move, state: State, casual: boolean): boolean;
}

/** A competent player, which drives tests, hints and covers. It must not change `state`. */
export type Bot<State = unknown, Move = unknown> = {
  // Method syntax lets a typed bot stand where any game's bot is expected.
  choose(state: State, rng: Rng): Move | undefined;
}['choose'];

export function isOver({ phase }: Status): boolean {
  return phase !== 'waiting' && phase !== 'running';
}
