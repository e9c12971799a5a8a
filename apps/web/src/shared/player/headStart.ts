/** A game that starts before the app has arrived, and goes on unbroken once it has. */
import { API_BASE } from '@playloft/contracts';
import type { Host, MountedPlayer, Recorder } from '@playloft/engine/player';
import { importGame } from '../device/gameCode';
import { asTicket } from './ticket';

interface HeadStart {
  slug: string;
  mounted: MountedPlayer;
  /** The engine reads its host as it goes, so the app's can be put in its place. */
  host: Host;
  /** What the engine has told the host so far, to be told again to the app's. */
  missed: ((host: Host) => void)[];
}

let waiting: HeadStart | undefined;

/** It only asks for a ticket. Refusals, which need words, and runs, which need the outbox, wait for the app. */
function earlyRecorder(user: string, slug: string, missed: HeadStart['missed']): Recorder {
  return {
    async start(setup) {
      const answer = await fetch(`${API_BASE}games/start_run`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...setup, navigate: slug, mode: 'coin', user_id: user }),
      });
      const ticket = (await answer.json()).responseBody;
      if (ticket?.run_id) return asTicket(ticket);
      return new Promise((resolve, reject) => {
        missed.push((app) => void app.recorder?.start(setup).then(resolve, reject));
      });
    },
    submit: (run, report) => void missed.push((app) => app.recorder?.submit(run, report)),
  };
}

export async function giveHeadStart(
  stage: HTMLElement,
  slug: string,
  profile?: string,
): Promise<void> {
  const { engine, game } = await importGame(slug);
  // The app came first, and has drawn over the sketch.
  if (!stage.isConnected) return;
  // Her account may hold a newer world, which is the app's to fetch.
  if (profile && game.meta.keepsWorld) return;
  const missed: HeadStart['missed'] = [];
  const isRecorded = profile && stage.dataset['players'] === 'recorded';
  const host: Host = {
    profile,
    recorder: isRecorded ? earlyRecorder(profile, slug, missed) : undefined,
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
