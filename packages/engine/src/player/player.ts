/** The player shell: all that surrounds a game and is not the game's own idea. */
import { t } from '../messages';
import { isOver, type Meta, type Setup } from '../rules';
import { type Game, type KeyInput } from '../stage';
import type { Scene } from '../stage/scene';
import { type Attempt, createAttempt } from './attempt';
import { createBar } from './bar';
import { comfortButtons } from './comforts';
import { openDaily } from './daily';
import { openGarage } from './garage';
import type { Host, MountedPlayer, WorldGame } from './host';
import { createControls } from './input/controls';
import { watchInterruptions } from './interruptions';
import { canResume, NOTES, type Opening, openRun } from './opening';
import { prepare } from './preparing';
import { openSaves } from './saves';
import { createScreen } from './screen';
import { helpCostNote, helpSheet } from './sheets/help';
import { menuSheet } from './sheets/menu';
import { recordButtons } from './sheets/records';
import { resultSheet } from './sheets/result';
import { setupSheet } from './sheets/setup';
import { createSheets } from './sheets/sheets';
import { otherCompany } from './steps';
import { applyTheme } from './theme';
import { openThinker } from './thinker';
import { toast } from './toast';
import { volumeButtons } from './volumes';

const OPENING_MOVES = 6;

function captionOf(meta: Meta, { setup, best, isDaily }: Attempt): string {
  if (isDaily) return t('Puzzle of the day');
  const name = meta.levels?.[setup.level - 1];
  if (name !== undefined) return `${setup.level} · ${name}`;
  return best > 0 ? t('Best {score}', { score: best }) : meta.name;
}

function canHint({ view, run }: Scene): boolean | undefined {
  if (!view.hint) return undefined;
  return run.status().phase === 'waiting' && (view.canHint?.() ?? true);
}

/** Fills `parent` with the game and starts it, from where it was left if it was. */
export function mountPlayer(
  parent: HTMLElement,
  game: Game | WorldGame,
  host: Host = {},
): MountedPlayer {
  return 'mount' in game ? game.mount(parent, host) : mountRuns(parent, game, host);
}

function mountRuns(parent: HTMLElement, game: Game, host: Host): MountedPlayer {
  const { meta } = game;
  const saves = openSaves(meta, host.profile, host.fixed && `run:${host.fixed.name}`);
  const hasChoices = !host.fixed && (!!meta.levels || Object.keys(meta.options).length > 0);
  const chooseSetup = hasChoices ? (): void => openSetup() : undefined;
  let attempt: Attempt | undefined;
  let latestStart = 0;
  let mayBeOvertaken = false;

  const screen = createScreen(parent, meta.name, {
    scene: () => attempt?.scene,
    isPaused: () => sheets.isOpen() && !attempt?.result(),
    advance: (_scene, elapsedMs) => attempt?.advance(elapsedMs),
    refresh,
  });
  const preparation = prepare(game.rules, screen);
  const ask = openThinker(game, screen.signal);
  const garage = openGarage(game, saves, host);
  const surroundings = { game, host, saves, garage, ask, device: screen.device };
  const sheets = createSheets(screen);
  const controls = createControls(screen, playable, shortcut);
  const undo = (): void => askFor('undo');
  const hint = (): void => askFor('hint');
  const bar = createBar(screen, meta, { pause, chooseSetup, changeCompany, undo, hint });

  function playable(): Scene | undefined {
    const scene = preparation.isDone() ? attempt?.scene : undefined;
    return scene && !sheets.isOpen() && !isOver(scene.run.status()) ? scene : undefined;
  }

  function refresh(scene: Scene): void {
    if (!attempt || catchUpWithOtherTab(attempt)) return;
    const { score, phase } = scene.run.status();
    bar.show({
      score,
      caption: captionOf(meta, attempt),
      instruction: scene.instruction(),
      isOpening: scene.run.log.length < OPENING_MOVES,
      company: host.fixed ? undefined : otherCompany(meta, attempt.setup)?.label,
      best: meta.levels && attempt.record,
      canUndo: game.rules.undoable && scene.run.canUndo(),
      canHint: canHint(scene),
    });
    controls.refresh();
    screen.root.dataset['phase'] = preparation.isDone() ? phase : 'loading';
    if (!sheets.isOpen()) showResult();
  }

  /** Asked only in a frame, so a hidden tab does not replay each save that the other one makes. */
  function catchUpWithOtherTab(current: Attempt): boolean {
    const isOvertaken = mayBeOvertaken && current.isOvertaken();
    mayBeOvertaken = false;
    if (!isOvertaken) return false;
    controls.releaseAll();
    sheets.close();
    resumeOrStart();
    return true;
  }

  function showResult(): void {
    const result = attempt?.result();
    const step = attempt?.nextStep();
    const next = step && { label: step.label, take: (): void => void start(step.setup) };
    if (!attempt || !result) return;
    const challenge = host.challenge?.bind(undefined, attempt.played());
    const more = recordButtons(game, attempt, sheets);
    sheets.open(resultSheet(meta, result, { again: restart, next, chooseSetup, challenge, more }));
  }

  async function begin(open: () => Opening | Promise<Opening>): Promise<void> {
    const thisStart = ++latestStart;
    controls.releaseAll();
    attempt?.abandon();
    attempt = undefined;
    screen.root.dataset['phase'] = 'loading';
    sheets.close();
    const opening = await open();
    if (thisStart !== latestStart || screen.signal.aborted) return;
    attempt = createAttempt(surroundings, opening);
    if (opening.note) toast(screen.field, opening.note);
  }

  function start(setup: Setup): Promise<void> {
    if (!host.fixed) saves.choose(setup);
    return begin(() => openRun(game, setup, host));
  }

  function startDaily(): void {
    void begin(() => openDaily(game));
  }

  function restart(): void {
    if (attempt?.isDaily) startDaily();
    else if (attempt) void start(attempt.setup);
  }

  function resumeOrStart(): void {
    const run = saves.run.read();
    const resumed = run && canResume(game, run) ? createAttempt(surroundings, { run }) : undefined;
    if (resumed && !resumed.scene.fault) {
      attempt = resumed;
      if (host.recorder && !resumed.recorded) toast(screen.field, NOTES.unrecorded());
      if (resumed.scene.run.status().phase === 'running') openMenu();
      return;
    }
    saves.run.clear();
    void start(host.fixed ?? saves.nextSetup());
    if (run) toast(screen.field, NOTES.outdated());
  }

  function askFor(command: 'undo' | 'hint'): void {
    const scene = playable();
    if (!scene || (command === 'hint' && !canHint(scene))) return;
    const isFirst = !scene.run.log.some(([, move]) => move === 'undo' || move === 'hint');
    controls.releaseAll();
    if (scene.play(command) && attempt?.recorded && isFirst) toast(screen.field, helpCostNote());
  }

  function shortcut({ key, repeat }: KeyInput): boolean {
    const action = { escape: pause, p: pause, u: undo, z: undo, h: hint }[key];
    if (!repeat) action?.();
    return action !== undefined;
  }

  function suspend(): void {
    screen.catchUp();
    controls.releaseAll();
    attempt?.save();
  }

  function pause(): void {
    suspend();
    if (playable()) openMenu();
  }

  function openMenu(): void {
    if (!attempt) return;
    const { scene, recorded } = attempt;
    const helpCosts = recorded && (!!game.rules.undoable || !!scene.view.hint);
    const resign = (): void => {
      scene.play('resign');
      sheets.close();
    };
    const actions = {
      resume: sheets.close,
      restart: attempt.isOnlyTry ? undefined : restart,
      chooseSetup,
      help: () => sheets.open(helpSheet(meta, helpCosts, sheets.close)),
      toggleSound() {
        screen.muted.toggle();
        openMenu();
      },
      more: [...recordButtons(game, attempt, sheets), ...comfortButtons(meta, screen.comforts)],
      volumes: volumeButtons(screen.device.speaker),
      resign: scene.run.log.length > 0 ? resign : undefined,
    };
    sheets.open(menuSheet(meta, actions, screen.muted.get()));
  }

  /** A run that has begun is not thrown away by one tap, so then the choice is only offered. */
  function changeCompany(): void {
    const step = attempt && otherCompany(meta, attempt.setup);
    if (attempt?.scene.run.log.length) openSetup(step?.setup);
    else if (step) void start(step.setup);
  }

  function openSetup(offered = attempt?.isDaily ? saves.nextSetup() : attempt?.setup): void {
    suspend();
    const actions = { start: (setup: Setup) => void start(setup), startDaily, back: sheets.close };
    if (offered) sheets.open(setupSheet(surroundings, offered, actions));
  }

  watchInterruptions(screen, {
    hidden: () => (attempt?.scene.run.log.length ? pause() : suspend()),
    unfocused: () => (attempt?.scene.run.status().phase === 'running' ? pause() : suspend()),
    savedElsewhere: () => (mayBeOvertaken = true),
  });
  screen.root.prepend(bar.node);
  applyTheme(screen.root, meta.color);
  screen.field.focus({ preventScroll: true });
  if (saves.run.read()?.log.length) preparation.whenDone(resumeOrStart);
  else resumeOrStart();

  return {
    moveTo: screen.moveTo,
    played: () => attempt?.played(),
    destroy() {
      suspend();
      screen.destroy();
    },
  };
}
