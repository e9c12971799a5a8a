/** The shell around a game that keeps a world. It has no result, no coins and no rank. */
import { Copy, Trophy } from 'lucide';
import { t } from '../messages';
import { createBar } from '../player/bar';
import { button } from '../player/dom';
import type { Host, MountedPlayer, WorldGame } from '../player/host';
import { createControls } from '../player/input/controls';
import { watchInterruptions } from '../player/interruptions';
import { createScreen } from '../player/screen';
import { helpSheet } from '../player/sheets/help';
import { menuSheet } from '../player/sheets/menu';
import { createSheets, type Sheet } from '../player/sheets/sheets';
import { applyTheme } from '../player/theme';
import { toast } from '../player/toast';
import { volumeButtons } from '../player/volumes';
import type { KeyInput } from '../stage';
import type { Scene } from '../stage/scene';
import { type Autosave, createAutosave } from './autosave';
import { createKeeper, type Found } from './keeper';
import { pack, type SavedWorld, unpack } from './pack';
import * as asking from './sheets';
import { deviceShelf } from './shelf';
import { createSitting, type Sitting } from './sitting';

export function mountWorld(parent: HTMLElement, game: WorldGame, host: Host): MountedPlayer {
  const { meta, format } = game;
  const { profile, worldAccount: account } = host;
  const keeper = createKeeper({ shelf: deviceShelf, slug: meta.slug, profile, account });
  let now: { sitting: Sitting; autosave: Autosave } | undefined;
  let latestOpening = 0;
  let hasPlayed = false;

  const screen = createScreen(parent, meta.name, {
    scene: () => now?.sitting.scene,
    isPaused: () => sheets.isOpen(),
    advance(_scene, elapsedMs) {
      now?.sitting.advance(elapsedMs);
      now?.autosave.check();
    },
    refresh,
  });
  const sheets = createSheets(screen);
  const controls = createControls(screen, playable, shortcut);
  const bar = createBar(screen, meta, { pause, chooseSetup: undefined });
  const tell = (words: string): void => toast(screen.field, words);

  function playable(): Scene | undefined {
    return sheets.isOpen() ? undefined : now?.sitting.scene;
  }

  function refresh(scene: Scene): void {
    if (!now) return;
    bar.show({
      score: format.describe(scene.run.state),
      caption: now.autosave.status() ?? meta.name,
      instruction: scene.instruction(),
      isOpening: scene.run.log.length === 0,
    });
    controls.refresh();
    screen.root.dataset['phase'] = scene.run.status().phase;
    if (!hasPlayed && now.sitting.moves() > 0) host.onPlay?.();
    hasPlayed ||= now.sitting.moves() > 0;
  }

  function stop(sheet?: Sheet): void {
    controls.releaseAll();
    now = undefined;
    screen.root.dataset['phase'] = 'loading';
    if (sheet) sheets.open(sheet);
    else if (sheets.isOpen()) sheets.close();
  }

  function sitAt(world: SavedWorld | undefined): Sitting {
    if (world) host.onEarned?.(world.earned);
    return createSitting(game, screen.device, world, ({ id, name }) => {
      tell(t('Achievement: {name}', { name }));
      host.onEarned?.([id]);
    });
  }

  function begin(world: SavedWorld | undefined): void {
    const sitting = sitAt(world);
    const isCurrent = (): boolean => now?.sitting === sitting && !screen.signal.aborted;
    const autosave = createAutosave(
      format,
      { sitting, keeper, isNew: !world },
      {
        overtaken: () => isCurrent() && stop(asking.elsewhereSheet(() => void open())),
        diverged: () => isCurrent() && void open(),
        unsaved: tell,
      },
    );
    now = { sitting, autosave };
  }

  async function goOnWith(chosen: Found, among: Found[]): Promise<void> {
    stop();
    const others = among.filter((copy) => copy !== chosen);
    const world = unpack(format, chosen);
    if ((await keeper.settle(chosen, others)) === 'overtaken') await open();
    else if (typeof world === 'object') begin(world);
  }

  function asCopy(sitting: Sitting): Found {
    return { ...pack(format, sitting.world()), from: 'device' };
  }

  async function open(): Promise<void> {
    const thisOpening = ++latestOpening;
    const leaving = now;
    stop();
    await leaving?.autosave.save();
    const copies = await keeper.find((copy) => typeof unpack(format, copy) === 'object');
    if (thisOpening !== latestOpening || screen.signal.aborted) return;
    const worlds = copies.map((copy) => unpack(format, copy));
    const choose = (copy: Found): void => void goOnWith(copy, copies);
    const [first, second] = copies;
    if (!first) begin(undefined);
    else if (worlds.includes('newer')) stop(asking.newerSheet());
    else if (worlds.every((world) => world === 'damaged')) {
      stop(asking.damagedSheet(() => choose(asCopy(sitAt(undefined)))));
    } else if (second) stop(asking.choiceSheet(format, copies, choose));
    else choose(first);
  }

  async function catchUpWithOthers(): Promise<void> {
    const asked = now;
    const isVisible = document.visibilityState === 'visible';
    if (asked && isVisible && (await keeper.isBehind()) && now === asked) await open();
  }

  function shortcut({ key, repeat }: KeyInput): boolean {
    const isPause = key === 'escape' || key === 'p';
    if (isPause && !repeat) pause();
    return isPause;
  }

  function suspend(): void {
    controls.releaseAll();
    void now?.autosave.flush();
  }

  function pause(): void {
    suspend();
    openMenu();
  }

  function openMenu(): void {
    if (!now) return;
    const { sitting } = now;
    const { achievements } = meta;
    const asides = keeper.asides();
    const swapFor = (copy: Found): void => void goOnWith(copy, [asCopy(sitting)]);
    const showCopies = (): void =>
      sheets.open(asking.asidesSheet(format, asides, swapFor, openMenu));
    const showEarned = (): void =>
      sheets.open(asking.achievementsSheet(achievements ?? [], sitting.world().earned, openMenu));
    const actions = {
      resume: sheets.close,
      help: () => sheets.open(helpSheet(meta, false, sheets.close)),
      toggleSound() {
        screen.muted.toggle();
        openMenu();
      },
      volumes: volumeButtons(screen.device.speaker),
      more: [
        achievements && button(t('Achievements'), Trophy, showEarned),
        asides.length > 0 && button(t('Other copies'), Copy, showCopies),
      ],
    };
    sheets.open(menuSheet(meta, actions, screen.muted.get()));
  }

  watchInterruptions(screen, { hidden: suspend, unfocused: suspend, savedElsewhere() {} });
  const { signal } = screen;
  document.addEventListener('visibilitychange', () => void catchUpWithOthers(), { signal });
  screen.root.classList.add('player-world');
  screen.root.prepend(bar.node);
  applyTheme(screen.root, meta.color);
  screen.field.focus({ preventScroll: true });
  void open();

  return {
    moveTo: screen.moveTo,
    destroy() {
      suspend();
      screen.destroy();
    },
  };
}
