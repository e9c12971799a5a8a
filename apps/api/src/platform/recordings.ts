import { promisify } from 'node:util';
import { gunzip, gzip, gzipSync } from 'node:zlib';
import {
  type GameOptions,
  type Recording,
  type RunSetup,
  type Trace,
} from '@playloft/engine/rules';
import type { Recording as StoredRecording, Run } from './database/client';
import { sha256 } from './digest';

/** Packing less than this takes less time than handing it to another thread. */
const SHORT_LOG_LENGTH = 20_000;
/** The usual settings take longer to set up than a short log takes to pack. */
const QUICKLY = { level: 3, memLevel: 5, windowBits: 12, chunkSize: 2048 };

/** What a run, an event and a daily challenge each store of their course. */
export function setupOf({
  seed,
  level,
  options,
}: Pick<Run, 'seed' | 'level' | 'options'>): RunSetup {
  return { seed, level, options: options as GameOptions };
}

export interface Packed {
  log: Buffer;
  hash: string;
}

function addKeys(keys: Set<string>, value: unknown): Set<string> {
  if (typeof value !== 'object' || value === null) return keys;
  if (Array.isArray(value)) for (const item of value) addKeys(keys, item);
  else for (const key in value) addKeys(keys.add(key), Object(value)[key]);
  return keys;
}

/** Only for a verified log, whose keys are the few that its game knows. */
export async function pack(
  run: Pick<Run, 'gameId' | 'level'>,
  { log }: Recording,
): Promise<Packed> {
  // Keys in one order, so that a copied log cannot be disguised by shuffling them.
  const json = JSON.stringify(log, [...addKeys(new Set(), log)].sort());
  // Without the seed: a designed level ignores it, so moves can be copied from any public replay.
  const hash = sha256(`${run.gameId} ${run.level} ${json}`);
  const isShort = json.length < SHORT_LOG_LENGTH;
  return { hash, log: isShort ? gzipSync(json, QUICKLY) : await promisify(gzip)(json) };
}

export async function unpack({
  ticks,
  log,
}: Pick<StoredRecording, 'ticks' | 'log'>): Promise<Recording> {
  return { ticks, log: JSON.parse(String(await promisify(gunzip)(log))) };
}

/** Stored with the high byte first, which is not how the machines that run Node keep it. */
export function packTrace(trace: Trace): string {
  return Buffer.copyBytesFrom(trace).swap16().toString('base64');
}

export function unpackTrace(packed: string): Trace {
  const { buffer, byteOffset, length } = Buffer.from(packed, 'base64').swap16();
  return new Uint16Array(buffer, byteOffset, length / 2);
}
