/** What the page around the player provides. A game plays with none of it. */
import type { Recording, RunSetup, Setup, WorldFormat } from '../rules';
import type { Game } from '../stage';

/** The server's go-ahead for one recorded run. */
export interface Ticket extends Setup {
  runId: string;
  seed: number;
  rulesVersion: number;
  /** No later run counts in its place, so it cannot be restarted. */
  isOnlyTry?: boolean;
  /** An earlier run was the only try. */
  isPractice?: boolean;
}

export type Receipt =
  /** Replayed and ranked. `note` says why `coins` is 0, when it is. */
  | { kind: 'counted'; score: number; coins: number; rank: number | null; note?: string }
  /** Kept on this device, to be sent when the server can be reached. */
  | { kind: 'queued' }
  | { kind: 'refused'; message: string };

export interface Recorder {
  /** When this is refused, fails or is slow, the run is played locally and the result screen says so. */
  start(setup: Setup): Promise<Ticket | { refused: string }>;
  /** The run has its first move. */
  begin?(runId: string): void;
  /** Takes the run over, retries included, and reports each change of its fate. */
  submit(run: Recording & { runId: string }, report: (receipt: Receipt) => void): void;
}

/** A world as it is stored, with the version of its game's format. */
export interface WorldCopy {
  version: number;
  packed: string;
}

export interface AccountWorld extends WorldCopy {
  /** Rises with every save. */
  revision: number;
  /** The device that made this revision, which may replace it without having read it. */
  writer: string;
  /** The last copy that another displaced. */
  aside: WorldCopy | null;
}

/** One player's world in one game. Both calls reject when the server cannot be reached. */
export interface WorldAccount {
  read(): Promise<AccountWorld | null>;
  /** Gives the new revision, or null if the account has gone on since `revision`. */
  write(world: Omit<AccountWorld, 'aside'> & { displaces: boolean }): Promise<number | null>;
}

/** A run as far as it has come, with all that it takes to replay it. */
export interface PlayedRun extends RunSetup, Recording {
  score: number;
  /** It was not recorded, so undos and hints were free. */
  casual: boolean;
}

export interface Host {
  /** Keeps saves and progress apart for people who share a browser. */
  profile?: string;
  /** Present for recorded play (v2). */
  recorder?: Recorder;
  /** Where a game that keeps a world keeps it, besides the device. */
  worldAccount?: WorldAccount;
  /** Plays only this setup, as an event or a daily challenge does. It saves under `name`. */
  fixed?: Setup & { name: string; seed?: number };
  /** An earlier run on the same setup and seed, for the player to race against. */
  ghost?: Recording;
  /** The ids of this game's achievements that her account holds, which open its choices. */
  earned?(): readonly string[];
  /** Offered on the result screen of a run that was not recorded. */
  invitation?: { label: string; accept(): void };
  /** The first move of a run was made, or the first since it was resumed. */
  onPlay?(): void;
  /** A run ended, and the saved progress holds its result. */
  onFinish?(isNewRecord: boolean, run: PlayedRun): void;
  /** Puts "Challenge a friend" on the result screen. */
  challenge?: (run: PlayedRun) => void;
  /** A run with no ticket ended. Its undos and hints were free. */
  onUnrecorded?(run: RunSetup & Recording): void;
  /** A world has these achievements. Told when it opens, and at each new one. */
  onEarned?(ids: string[]): void;
}

export interface Mounted {
  /** Stops the loop, the sound and every listener, and empties the element. */
  destroy(): void;
}

export interface MountedPlayer extends Mounted {
  /** Puts the game into another element, without a break in its run. */
  moveTo(parent: HTMLElement): void;
  /** The run in hand. A world has none. */
  played?(): PlayedRun | undefined;
}

/** Made by `keepingWorld`. */
export interface WorldGame<State = unknown, Move = unknown, Cue = unknown> extends Game<
  State,
  Move,
  Cue
> {
  format: WorldFormat<State, Move>;
  mount(parent: HTMLElement, host: Host): MountedPlayer;
}
