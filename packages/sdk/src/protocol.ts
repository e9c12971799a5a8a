/**
 * How a game's frame talks to the page around it. The frame posts a `Hello` with a message port,
 * and calls then go both ways over that line. A port outlives its frame, so a save that is made
 * as the game closes still arrives. The page trusts nothing that comes over a line.
 */
export * from './checks';
export * from './kept';

import type { Change, Entries } from './kept';

export const HELLO = 'playloft:hello';

export interface Hello {
  type: typeof HELLO;
  line: keyof Lines;
}

export interface Player {
  /** The page's language, such as `en`. */
  language: string;
  muted: boolean;
  /** Null for a visitor. */
  nickname: string | null;
}

export interface Standing {
  best: number;
  /** Null for a visitor, and while the site cannot be reached. */
  rank: number | null;
}

export const GAME_EVENTS = ['pause', 'resume', 'mute'] as const;

export type GameEvent = (typeof GAME_EVENTS)[number];

/** The least window that shows all of a game. With no height, it scrolls as it likes. */
export interface Room {
  width: number;
  height: number | null;
}

export type ProblemKind = 'error' | 'missing';

/** For each line, what the page answers and what the game does. */
export type Lines = {
  sdk: {
    page: {
      ready(): Promise<Player>;
      save(key: string, json: string): Promise<void>;
      load(key: string): Promise<string | null>;
      submitScore(score: number): Promise<Standing>;
      playing(isPlaying: boolean): void;
      adBreak(): void;
      /** The page shows a control only to a game that listens for it. */
      on(event: GameEvent): void;
    };
    game: { emit(event: GameEvent, isMuted: boolean): void };
  };
  /** What the site's own script notices in an upload. */
  shim: {
    page: {
      started(hasThreads: boolean): void;
      needsRoom(room: Room | null): void;
      report(kind: ProblemKind, text: string): void;
    };
    game: Record<never, never>;
  };
  /** The storage of a game in the opaque sandbox, which the page keeps. */
  storage: {
    page: { read(): Promise<{ entries: Entries; tab: string }>; write(changes: Change[]): void };
    game: { changed(changes: Change[]): void; leave(): void };
  };
  /** A device's first visit to a game's own origin. */
  door: {
    page: { read(): Promise<Entries>; arrived(isUsable: boolean): Promise<void> };
    game: Record<never, never>;
  };
};
