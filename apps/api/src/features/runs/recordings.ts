import { promisify } from 'node:util';
import { gunzip, gzip, gzipSync } from 'node:zlib';
import {
  type GameOptions,
  type Recording,
  type RunSetup,
  TICKS_PER_SECOND,
} from '@playloft/engine/rules';
import { SECOND_MS } from '../../platform/clock';
import type { Recording as StoredRecording, Run } from '../../platform/database/client';
import { sha256 } from '../../platform/digest';

/** Packing less than this takes less time than handing it to another thread. */
const SHORT_LOG_LENGTH = 20_000;

/** What a run, an event and a daily challenge each store of their course. */
export function setupOf({
  seed,
  level,
  options,
}: Pick<Run, 'seed' | 'level' | 'options'>): RunSetup {
  return { seed, level, options: options as GameOptions };
}

/** How long the game's clock ran. */
export function playedMs({ ticks }: Recording): number {
  return (ticks / TICKS_PER_SECOND) * SECOND_MS;
}

/** Keys in one order, so that a copied log cannot be disguised by shuffling them. */
function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const sorted: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) sorted[key] = Object(value)[key];
  return sorted;
}

export async function pack(
  run: Pick<Run, 'id' | 'gameId' | 'level'>,
  { ticks, log }: Recording,
): Promise<StoredRecording> {
  const json = JSON.stringify(log, sortKeys);
  // Without the seed: a designed level ignores it, so moves can be copied from any public replay.
  const hash = sha256(`${run.gameId} ${run.level} ${json}`);
  const packed = json.length < SHORT_LOG_LENGTH ? gzipSync(json) : await promisify(gzip)(json);
  return { runId: run.id, ticks, hash, log: new Uint8Array(packed) };
}

export async function unpack({ ticks, log }: StoredRecording): Promise<Recording> {
  return { ticks, log: JSON.parse(String(await promisify(gunzip)(log))) };
}
