/** Where a run comes from: the save, the server, or this device alone. */
import { t } from '../messages';
import { checkSetup, isLocalSetup, MAX_SEED, type Setup } from '../rules';
import type { Game } from '../stage';
import type { Host, Recorder } from './host';
import type { SavedRun } from './saves';

/** Nobody waits longer than this for the server before playing. */
const TICKET_WAIT_MS = 4000;

export const NOTES = {
  offline: (): string =>
    t('The server could not be reached when this run began, so it earns no coins or rank.'),
  updated: (): string => t('This game has been updated. Reload the page to earn coins again.'),
  chosen: (): string => t('With this choice, a game earns no coins or rank.'),
  shared: (): string => t('Games for several players on one device earn no coins or rank.'),
  unrecorded: (): string => t('This run is not recorded, so it earns no coins or rank.'),
  practice: (): string => t('This run is practice: only your first try counts.'),
  outdated: (): string =>
    t('This game has been updated, so your unfinished run could not be resumed.'),
};

export interface Opening {
  run: SavedRun;
  /** Why a run that could have counted does not. */
  note?: string;
}

async function askForTicket(recorder: Recorder, setup: Setup): ReturnType<Recorder['start']> {
  const offline = { refused: NOTES.offline() };
  const tooSlow = new Promise<typeof offline>((resolve) => {
    setTimeout(resolve, TICKET_WAIT_MS, offline);
  });
  return Promise.race([recorder.start(setup).catch(() => offline), tooSlow]);
}

export async function openRun(
  game: Game,
  setup: Setup,
  { recorder, fixed }: Host,
): Promise<Opening> {
  const { level, options } = setup;
  const blank = { rulesVersion: game.rules.version, ticks: 0, log: [] };
  const seed = fixed?.seed ?? Math.floor(Math.random() * MAX_SEED);
  const local = { ...blank, level, options, seed };
  if (!recorder) return { run: local };
  if (isLocalSetup(game.meta, setup)) {
    const isAlone = game.meta.tags?.players === 1;
    return { run: local, note: isAlone ? NOTES.chosen() : NOTES.shared() };
  }

  const ticket = await askForTicket(recorder, { level, options });
  if ('refused' in ticket) return { run: local, note: ticket.refused };
  if (ticket.rulesVersion !== game.rules.version) return { run: local, note: NOTES.updated() };
  const { isPractice, ...issued } = ticket;
  return { run: { ...blank, ...issued }, note: isPractice ? NOTES.practice() : undefined };
}

export function canResume(game: Game, saved: SavedRun): boolean {
  return saved.rulesVersion === game.rules.version && checkSetup(game.meta, saved).ok;
}
