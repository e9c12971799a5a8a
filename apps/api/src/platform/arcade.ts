/** The games that this release holds, and the workers that replay them. */
import type {
  Fault,
  Feats,
  Meta,
  Recording,
  ReplayTerms,
  RunSetup,
  Verified,
} from '@playloft/engine/rules';
import { loadMeta, slugs } from '@playloft/games/server';
import { LRUCache } from 'lru-cache';
import { replayByLanes } from './replay-lanes';
import { startWorkers } from './workers';

export interface Replay {
  slug: string;
  setup: RunSetup;
  recording: Recording;
  terms?: Omit<ReplayTerms, 'witness'>;
}

/** The engine's faults, and a replay that ran out of time. */
export type ReplayFault = Fault | 'too-slow';
export type Replayed = Verified & { feats?: Feats };
export type ReplayVerdict = ({ ok: true } & Replayed) | { ok: false; fault: ReplayFault };

export interface ReplayTask extends Replay {
  /** Gives up, with no verdict, unless it is done in one turn. */
  oneTurnOnly?: true;
}

export interface ReplayOutcome {
  verdict: ReplayVerdict | undefined;
  tookMs: number;
}

export interface Arcade {
  metas: readonly Meta[];
  rulesVersion(slug: string): Promise<number>;
  replay(replay: Replay): Promise<ReplayVerdict>;
  close(): Promise<void>;
}

/** A puzzle's replay is so short that the hand-over would otherwise be a good part of it. */
const QUICK_IN_HAND = 6;
const LONG_TAKING_TURNS = 12;

export async function openArcade(): Promise<Arcade> {
  const quick = startWorkers<ReplayTask, ReplayOutcome>('replay-worker', { inHand: QUICK_IN_HAND });
  const long = startWorkers<ReplayTask, ReplayOutcome>('replay-worker', {
    takingTurns: LONG_TAKING_TURNS,
  });
  // A worker is asked, so that no game's rules are loaded where they would hold up requests.
  const versions = new LRUCache<string, number>({
    max: slugs.length,
    fetchMethod: (slug) => quick.ask('rulesVersion', slug),
  });
  return {
    metas: await Promise.all(slugs.map(loadMeta)),
    rulesVersion: (slug) => versions.forceFetch(slug),
    replay: replayByLanes(quick.run, long.run),
    async close() {
      await Promise.all([quick.close(), long.close()]);
    },
  };
}

export function metaOf({ metas }: Arcade, slug: string): Meta {
  const meta = metas.find((candidate) => candidate.slug === slug);
  if (!meta) throw new Error(`The game "${slug}" is not installed`);
  return meta;
}
