/** A game that starts before the app has arrived, and goes on unbroken once it has. */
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

export async function giveHeadStart(
  stage: HTMLElement,
  slug: string,
  profile?: string,
): Promise<void> {
  const isRecorded = profile && stage.dataset['players'] === 'recorded';
  const [{ engine, game }, recording] = await Promise.all([
    importGame(slug),
    isRecorded ? import('./earlyRecorder') : undefined,
  ]);
  // The app came first, and has drawn over the sketch.
  if (!stage.isConnected) return;
  // Her account may hold a newer world, which is the app's to fetch.
  if (profile && game.meta.keepsWorld) return;
  const missed: HeadStart['missed'] = [];
  const host: Host = {
    profile,
    recorder: profile ? recording?.earlyRecorder(profile, slug, missed) : undefined,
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
  if (headStart?.slug !== slug || host.profile !== headStart.host.profile || host.fixed) {
    headStart?.mounted.destroy();
    return undefined;
  }
  Object.assign(headStart.host, host);
  for (const tell of headStart.missed) tell(host);
  headStart.mounted.moveTo(parent);
  return headStart.mounted;
}
