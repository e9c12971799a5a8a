/** A visitor's game that starts before the app has arrived, and goes on unbroken once it has. */
import type { Host, MountedPlayer } from '@playloft/engine/player';
import { importGame } from '../device/gameCode';

interface HeadStart {
  slug: string;
  mounted: MountedPlayer;
  /** The engine reads its host as it goes, so the app's can be put in its place. */
  host: Host;
  /** What the engine has told the host so far, to be told again to the app's. */
  missed: ((host: Host) => void)[];
}

let waiting: HeadStart | undefined;

export async function giveHeadStart(stage: HTMLElement, slug: string): Promise<void> {
  const { engine, game } = await importGame(slug);
  // The app came first, and has drawn over the sketch.
  if (!stage.isConnected) return;
  const missed: HeadStart['missed'] = [];
  const host: Host = {
    onPlay: () => missed.push((app) => app.onPlay?.()),
    onUnrecorded: (run) => missed.push((app) => app.onUnrecorded?.(run)),
    onEarned: (ids) => missed.push((app) => app.onEarned?.(ids)),
  };
  const mounted = engine.mountPlayer(stage, game, host);
  waiting = { slug, mounted, host, missed };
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
  for (const tell of headStart.missed) tell(host);
  headStart.mounted.moveTo(parent);
  return headStart.mounted;
}
