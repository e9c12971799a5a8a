/** One run in the player's hands: it is saved as it goes, and settled once when it ends. */
import { t } from '../messages';
import { isLocalSetup, isOver, locksOn, type Phase, type Setup } from '../rules';
import type { Game, Summary, View } from '../stage';
import type { Ask } from '../stage/forethought';
import { createScene, type Device, type Scene } from '../stage/scene';
import { boastOf, openStreak, streakLabel } from './daily';
import { div, fill } from './dom';
import type { Garage } from './garage';
import type { Host, PlayedRun } from './host';
import { NOTES, type Opening } from './opening';
import type { LevelRecord, SavedRun, Saves } from './saves';
import { createSlip, type ReceiptSlip, type Result } from './sheets/result';
import { openStatistics } from './statistics';
import { type Step, stepAfterWin } from './steps';

/** A running game is saved this often, and a waiting one after every move. */
const SAVE_EVERY_TICKS = 60;
const END_HOLD_MS = 1100;

function holdMsOf({ endHoldMs = END_HOLD_MS, lossHoldMs = endHoldMs }: View, phase: Phase): number {
  return phase === 'lost' ? lossHoldMs : endHoldMs;
}

export interface Attempt {
  scene: Scene;
  setup: Setup;
  recorded: boolean;
  isOnlyTry: boolean;
  isDaily: boolean;
  /** The best score on this level before the run. */
  best: number;
  /** The same, with its stars. */
  record: LevelRecord | undefined;
  /** The level or the rival that a win opened. */
  nextStep(): Step | undefined;
  played(): PlayedRun;
  advance(elapsedMs: number): void;
  /** Writes nothing unless the run has moved on, so a tab that was left open erases no newer save. */
  save(): void;
  /** Leaves it for another. The save goes, unless another tab has put a run of its own there. */
  abandon(): void;
  /** Another tab has played this same run further. */
  isOvertaken(): boolean;
  /** Set once the run has ended and its ending has been seen. */
  result(): Result | undefined;
}

export interface Surroundings {
  game: Game;
  host: Host;
  saves: Saves;
  garage: Garage;
  ask: Ask | undefined;
  device: Device;
}

export function createAttempt(
  { game, host, saves, garage, ask, device }: Surroundings,
  opening: Opening,
): Attempt {
  const { level, options, seed, runId, isOnlyTry, day } = opening.run;
  const isDaily = day !== undefined;
  /** It is no part of her way through the levels. */
  const isApart = !!host.fixed || isDaily;
  const setup = { level, options };
  const scene = createScene(game, device, {
    setup: opening.run,
    past: opening.run,
    freeHelp: !runId,
    ghost: host.ghost,
    ask,
    newcomer: !saves.hasFinished(),
    levelsWon: saves.levelsWon(),
  });
  const { run, view } = scene;
  const bestBefore = isDaily ? undefined : saves.best(level);
  const statistics = openStatistics(game.meta, setup);
  const best = bestBefore?.score ?? 0;
  let saved = { ticks: run.ticks, moves: run.log.length };
  let result: Result | undefined;
  let heldMs = 0;
  /** The sheet waits for what was unlocked, so that its buttons never move. */
  let isCollecting = false;

  function begin(): void {
    host.onPlay?.();
    if (runId) host.recorder?.begin?.(runId);
  }

  function hasMovedOn(): boolean {
    return run.log.length > saved.moves || run.ticks > saved.ticks;
  }

  function ownSave(): SavedRun | undefined {
    const stored = saves.run.read();
    return stored?.seed === seed && stored.level === level ? stored : undefined;
  }

  function discard(): void {
    if (ownSave()) saves.run.clear();
  }

  function isOvertaken(): boolean {
    const stored = ownSave();
    return !result && !!stored && (stored.log.length > run.log.length || stored.ticks > run.ticks);
  }

  function save(): void {
    if (result || run.log.length === 0 || !hasMovedOn()) return;
    if (saved.moves === 0) begin();
    else if (saved.moves === opening.run.log.length && run.log.length > saved.moves)
      host.onPlay?.();
    saved = { ticks: run.ticks, moves: run.log.length };
    saves.run.write({ ...opening.run, ticks: run.ticks, log: run.log });
  }

  function nextStep(): Step | undefined {
    const isOpened = run.status().phase === 'won' && !isApart;
    const step = isOpened ? stepAfterWin(game.meta, setup) : undefined;
    return step && locksOn(game.meta, step.setup, garage.earned()).length === 0 ? step : undefined;
  }

  function played(): PlayedRun {
    const { ticks, log } = run;
    return { ...setup, seed, ticks, log, score: run.status().score, casual: !runId };
  }

  function handIn(): ReceiptSlip {
    if (isDaily) return createSlip(streakLabel(openStreak(game.meta).length()));
    if (!host.recorder) return createSlip(undefined, host.invitation);
    if (!runId) return createSlip(opening.note ?? NOTES.unrecorded());
    const slip = createSlip(t('Checking your run…'));
    host.recorder.submit({ runId, ticks: run.ticks, log: run.log }, slip.show);
    return slip;
  }

  function settle(): Result {
    const status = run.status();
    const resigned = run.log.at(-1)?.[1] === 'resign';
    const summary: Summary | undefined = resigned ? { title: t('You gave up') } : view.summary?.();
    const isDailySolved = isDaily && status.phase === 'won';
    if (isDailySolved) openStreak(game.meta).extend(day);
    const boast = isDailySolved ? boastOf(game.meta, day, status.score, summary) : undefined;
    const slip = handIn();
    const record = { score: status.score, stars: summary?.stars ?? 0, won: status.phase === 'won' };
    const before = JSON.stringify(saves.best(level));
    const isShared = isLocalSetup(game.meta, setup);
    if (!isApart && !isShared) saves.record(level, record);
    if (!isShared) statistics.count({ ...record, tally: summary?.tally });
    const next = nextStep();
    if (next && next.setup.level > level) saves.choose(next.setup);
    discard();
    host.onFinish?.(JSON.stringify(saves.best(level)) !== before, played());
    if (!runId && !isShared)
      host.onUnrecorded?.({ ...setup, seed, ticks: run.ticks, log: run.log });
    if (resigned) heldMs = Infinity;
    // A first loss beats nothing, and two people's score is nobody's best.
    const isNewBest = !isShared && !isDaily && status.score > best && (best > 0 || record.won);
    const unlocked = div('player-unlocked');
    isCollecting = true;
    void garage.collect(played(), !runId).then((rows) => {
      fill(unlocked, ...rows);
      isCollecting = false;
    });
    const canChallenge = !isShared && !resigned;
    return { ...status, ...summary, best, isNewBest, canChallenge, slip, unlocked, boast };
  }

  return {
    scene,
    setup,
    recorded: runId !== undefined,
    isOnlyTry: !!isOnlyTry,
    isDaily,
    best,
    record: bestBefore,
    nextStep,
    played,
    save,
    abandon() {
      if (!result && run.log.length > 0) statistics.count({ won: false, score: 0 });
      discard();
    },
    isOvertaken,
    advance(elapsedMs) {
      scene.advance(elapsedMs, () => view.steer?.());
      const status = run.status();
      if (status.phase === 'waiting') view.steer?.();
      const canWait = status.phase === 'running' && saved.moves > 0;
      if (!(canWait && run.ticks < saved.ticks + SAVE_EVERY_TICKS)) save();
      if (!isOver(status)) return;
      result ??= settle();
      heldMs += elapsedMs;
    },
    result: () =>
      !isCollecting && heldMs >= holdMsOf(view, run.status().phase) ? result : undefined,
  };
}
