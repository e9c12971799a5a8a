/** A world as it is stored and sent: JSON, gzipped, in base64. */
import { gunzipSync, gzipSync } from 'fflate';
import * as z from 'zod/mini';
import { t } from '../messages';
import type { WorldCopy } from '../player/host';
import { upgradeWorld, type WorldFormat } from '../rules';

const MAX_PACKED_BYTES = 1_000_000;
const MAX_JSON_BYTES = 32_000_000;

const envelope = z.object({ seenAt: z.number(), earned: z.array(z.string()), state: z.unknown() });

export interface SavedWorld {
  state: unknown;
  /** The moment up to which the state has been brought, by the clock of the device that saved it. */
  seenAt: number;
  /** The ids of its achievements. */
  earned: string[];
}

/** Throws, in words for the player, rather than make a copy that could not be opened again. */
export function pack(format: WorldFormat, world: SavedWorld): WorldCopy {
  if (!format.state.safeParse(world.state).success) throw new Error(t('the game has gone wrong'));
  const json = new TextEncoder().encode(JSON.stringify(world));
  const bytes = gzipSync(json, { mtime: 0 });
  if (json.length > MAX_JSON_BYTES || bytes.length > MAX_PACKED_BYTES) {
    throw new Error(t('this world has grown too large'));
  }
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return { version: format.version, packed };
}

export function unpack(format: WorldFormat, copy: WorldCopy): SavedWorld | 'newer' | 'damaged' {
  if (copy.version > format.version) return 'newer';
  try {
    const bytes = Uint8Array.from(atob(copy.packed), (character) => character.charCodeAt(0));
    // Gzip ends with the unpacked size, which is how much memory the library will ask for.
    const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
    if (size > MAX_JSON_BYTES) return 'damaged';
    const json = new TextDecoder('utf-8', { fatal: true }).decode(gunzipSync(bytes));
    const world = envelope.parse(JSON.parse(json));
    return { ...world, state: upgradeWorld(format, copy.version, world.state) };
  } catch {
    return 'damaged';
  }
}
