/** Where an added game runs on this device: on its own origin if that works here, or else in the sandbox. */
import { DOOR_PARAM, FRAME_SANDBOX, type GameFrame } from '@playloft/contracts';
import { readText, writeText } from '../../device/storage';

export interface Place {
  /** The door is a game's own origin, not yet tried on this device. */
  kind: 'outside' | 'own' | 'door' | 'sandbox';
  url: string;
  sandbox: string;
  /** The origin that the game speaks from. An outside game may be redirected to any. */
  origin: string | undefined;
}

function homeKey(gameId: number | string): string {
  return `gameOrigin:${gameId}`;
}

export function sandboxOf({ opaque_url, url }: GameFrame): Place {
  return { kind: 'sandbox', url: opaque_url ?? url, sandbox: FRAME_SANDBOX, origin: 'null' };
}

function isWorthTrying({ same_site }: GameFrame, { hostname }: URL): boolean {
  // Safari, like every browser on an iPhone, forgets what another site stores in a frame.
  if (navigator.vendor.startsWith('Apple') && !same_site) return false;
  const isHere = /^(localhost|127\.0\.0\.1)$/.test(location.hostname);
  return isHere || same_site || !hostname.endsWith('.localhost');
}

/** A game that has its saves on its own origin never goes back to the sandbox, where it has none. */
export function placeOf(gameId: number | string, frame: GameFrame): Place {
  const { url, sandbox, provider, opaque_url } = frame;
  if (provider) return { kind: 'outside', url, sandbox, origin: undefined };
  if (url === opaque_url) return sandboxOf(frame);
  const address = new URL(url);
  const { origin } = address;
  if (readText(homeKey(gameId)) === origin) return { kind: 'own', url, sandbox, origin };
  if (!isWorthTrying(frame, address)) return sandboxOf(frame);
  return { kind: 'door', url: `${url}&${DOOR_PARAM}`, sandbox, origin };
}

export function settleAt(gameId: number | string, { origin = '' }: Place): void {
  writeText(homeKey(gameId), origin);
}
