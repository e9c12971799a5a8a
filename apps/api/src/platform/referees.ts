/** The threads in which matches are judged, so that no game's rules hold up a request. */
import type { Film, MatchSetup, Refusal, Strength } from '@playloft/engine/rules';
import { startWorkers } from './workers';

/** With the moves, this fixes a match. */
export interface Deal {
  slug: string;
  setup: MatchSetup;
  secret: string;
}

/** Where a match stands. Lists by viewer hold the seats, and then the onlooker. */
export interface Position {
  rulesVersion: number;
  /** As JSON. Only where nothing is hidden may it leave the server. */
  state: string;
  /** By viewer. Null where nothing is hidden. */
  seen: unknown[] | null;
  /** By seat. Null where the game cannot list its moves. */
  legal: unknown[][] | null;
  toMove: number[];
  places: number[] | null;
}

export interface Turn extends Deal, Pick<Position, 'rulesVersion' | 'state'> {
  /** The count of moves so far. */
  number: number;
  seat: number;
}

export interface Judged {
  ok: true;
  move: unknown;
  position: Position;
  ticks: number;
  /** By viewer, or one for all where nothing is hidden. */
  films: Film[];
}

/** `outdated` means that this release has other rules than the match began under. */
export type Ruling = Judged | { ok: false; refusal: Refusal | 'outdated' };

export interface Past extends Deal, Pick<Position, 'rulesVersion'> {
  moves: { seat: number; move: unknown }[];
  viewer: number | null;
}

export interface Retelling {
  first: Position;
  films: Film[];
  last: Position;
}

export interface Referees {
  deal(deal: Deal): Promise<Position>;
  judge(turn: Turn & { move: unknown }): Promise<Ruling>;
  /** Has a computer choose the move, and judges it. */
  think(turn: Turn & { strength: Strength }): Promise<Ruling>;
  /** Plays a match again from its start. Undefined under other rules. */
  retell(past: Past): Promise<Retelling | undefined>;
  close(): Promise<void>;
}

const JUDGED_IN_HAND = 32;

export function startReferees(): Referees {
  const quick = startWorkers('referee-worker', { inHand: JUDGED_IN_HAND });
  // Apart, so that a person's move never waits for a computer's thought.
  const long = startWorkers('referee-worker', { takingTurns: 1 });
  return {
    deal: (deal) => quick.ask('deal', deal),
    judge: (turn) => quick.ask('default', turn),
    think: (turn) => long.ask('think', turn),
    retell: (past) => long.ask('retell', past),
    async close() {
      await Promise.all([quick.close(), long.close()]);
    },
  };
}
