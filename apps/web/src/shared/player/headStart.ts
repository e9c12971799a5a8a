/** A visitor's game that starts before the app has arrived, and goes on unbroken once it has. */
import type { Host, MountedPlayer } from '@playloft/engine/player';
import { importGame } from '../device/gameCode';

interface HeadStart {
  slug: string;
  mounted: MountedPlayer;
  /** The engine reads its host as it goes, so the app's can be put in its place. */
  host: Host;
  hasPlayed: boolean;
}

let waiting: HeadStart | undefined;

export async function giveHeadStart(stage: HTMLElement, slug: string): Promise<void> {
  const { engine, game } = await importGame(slug);
  // The app came first, and has drawn over the sketch.
  if (!stage.isConnected) return;
  const host: Host = { onPlay: () => (headStart.hasPlayed = true) };
  const mounted = engine.mountPlayer(stage, game, host);
  const headStart: HeadStart = { slug, mounted, host, hasPlayed: false };
  waiting = headStart;
}

/** Moves the game into `parent` if it is the one that `host` would start, and else ends it. */
export function takeOver(parent: HTMLElement, slug: string, host: Host): MountedPlayer | undefined {
  const headStart = waiting;
  waiting = undefined;
  if (headStart?.slug !== slug || host.profile || host.fixed) {
    headStart?.mounted.destroy();
    return undefined;
  }
  Object.assign(headStart.host, host);
  if (headStart.hasPlayed) host.onPlay?.();
  headStart.mounted.moveTo(parent);
  return headStart.mounted;
}
