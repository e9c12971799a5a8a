/**
 * A run is a seed and a list of moves, each stamped with a tick. The same run is the save file,
 * the score submission and the replay that others watch.
 */
import { clone } from './lists';
import { createRng } from './rng';
import {
  type GameOptions,
  isOver,
  type Phase,
  type Rules,
  type Setup,
  type Status,
  type Thought,
  type World,
} from './rules';

export interface RunSetup<Options = GameOptions> extends Setup<Options> {
  /** A seed below zero varies a designed level. */
  seed: number;
}

/** Logged like moves, but played by the engine for every game. */
export type Command = 'undo' | 'hint' | 'resign';

export type LogEntry<Move = unknown> = [tick: number, move: Move | Command];

export interface Recording<Move = unknown> {
  ticks: number;
  log: LogEntry<Move>[];
}

export interface Run<State = unknown, Move = unknown> extends Readonly<Recording<Move>> {
  readonly state: State;
  /** False when the move is illegal: nothing changed and nothing was logged. */
  play(move: Move | Command): boolean;
  /** False when the game is not running, so the clock stood still. */
  tick(thought?: Thought): boolean;
  /** Where its rng stands. */
  readonly cursor: number;
  status(): Status;
  canUndo(): boolean;
}

export interface RunHooks<Cue> {
  onCue?: (cue: Cue) => void;
  /** A move or a command was logged, in this phase. */
  onMove?: (move: unknown, phase: Phase) => void;
  /** Undos and hints are free in local play. */
  freeHelp?: boolean;
}

/** What is left of the score after each undo or hint in recorded play. */
export const SCORE_KEPT_PER_HELP = 0.95;

export function isCommand(move: unknown): move is Command {
  return move === 'undo' || move === 'hint' || move === 'resign';
}

export function createRun<State, Move, Cue, Options>(
  rules: Rules<State, Move, Cue, Options>,
  { seed, level, options }: RunSetup<Options>,
  { onCue = () => {}, onMove, freeHelp = false }: RunHooks<Cue> = {},
): Run<State, Move> {
  const rng = createRng(seed);
  const world: World<Cue> = { rng, cue: onCue };
  const log: LogEntry<Move>[] = [];
  let state = rules.start(rng, { level, options, varied: seed < 0 });
  let history: { state: State; cursor: number }[] = [];
  let ticks = 0;
  let scoreKept = 1;
  let resigned = false;

  function status(): Status {
    if (resigned) return { phase: 'lost', score: 0 };
    const { phase, score } = rules.status(state);
    return { phase, score: Math.max(0, Math.round(score * scoreKept)) };
  }

  function playMove(move: Move): boolean {
    const { cursor } = rng;
    const undoable = rules.undoable?.(move, state, freeHelp);
    const before = undoable ? { state: clone(state), cursor } : undefined;
    if (!rules.play(state, move, world)) return false;
    // Taking back a move that drew from the rng would be a look at the future.
    if (before && rng.cursor === cursor) history.push(before);
    else history = [];
    return true;
  }

  function playCommand(command: Command): boolean {
    if (command === 'resign') {
      resigned = true;
      return true;
    }
    if (command === 'undo') {
      const before = history.pop();
      if (!before) return false;
      state = before.state;
      rng.cursor = before.cursor;
    }
    if (!freeHelp) scoreKept *= SCORE_KEPT_PER_HELP;
    return true;
  }

  return {
    log,
    status,
    get state() {
      return state;
    },
    get ticks() {
      return ticks;
    },
    canUndo: () => history.length > 0 && !isOver(status()),
    play(move) {
      const before = status();
      if (isOver(before) || !(isCommand(move) ? playCommand(move) : playMove(move))) return false;
      onMove?.(move, before.phase);
      log.push([ticks, move]);
      return true;
    },
    get cursor() {
      return rng.cursor;
    },
    tick(thought) {
      if (status().phase !== 'running') return false;
      rules.tick?.(state, thought ? { ...world, thought } : world);
      ticks += 1;
      return true;
    },
  };
}
