/** A match on a page. The page draws all that is around the board: clocks, menus and the result. */
import type { Mounted } from '../player/host';
import { createControls } from '../player/input/controls';
import { prepare } from '../player/preparing';
import { createScreen, type Screen } from '../player/screen';
import { applyTheme } from '../player/theme';
import type { Game, OnlineGame } from '../stage';
import { sounds } from '../stage/sound/sounds';
import { createTable, type MatchNews, type Table } from './table';

/** What the board is showing, which may be behind the server. */
export interface Showing {
  isBusy: boolean;
  canMove: boolean;
  /** The game's one line of teaching. */
  instruction: string | undefined;
}

export interface MatchHost {
  send(this: void, move: unknown, number: number): void;
  onShowing(showing: Showing): void;
}

export interface MountedMatch extends Mounted {
  hear(news: MatchNews): void;
  /** Shows where the match stands, and forgets any move of hers that is unanswered. */
  jumpTo(news: MatchNews): void;
  muted: Screen['muted'];
  /** For a turn that comes while she is looking elsewhere. */
  chime(): void;
}

export function checkOnline(game: Game): Game & { online: OnlineGame } {
  if (!game.online) throw new Error(`${game.meta.slug} has no matches`);
  return { ...game, online: game.online };
}

export function mountMatch(
  parent: HTMLElement,
  game: Game,
  first: MatchNews,
  host: MatchHost,
): MountedMatch {
  let table: Table | undefined;
  let reported = '';

  const screen = createScreen(parent, game.meta.name, {
    scene: () => table?.scene,
    isPaused: () => false,
    advance(scene, elapsedMs) {
      scene.advance(elapsedMs, () => {});
      if (table?.canMove()) scene.view.steer?.();
    },
    refresh(scene) {
      if (!table) return;
      controls.refresh();
      const showing = {
        isBusy: table.isBusy(),
        canMove: table.canMove() && preparation.isDone(),
        instruction: scene.instruction(),
      };
      if (JSON.stringify(showing) === reported) return;
      reported = JSON.stringify(showing);
      screen.root.dataset['phase'] = showing.canMove ? 'waiting' : 'running';
      host.onShowing(showing);
    },
  });
  const preparation = prepare(game.rules, screen);
  const playable = (): Table['scene'] | undefined =>
    first.seat === null || !preparation.isDone() ? undefined : table?.scene;
  const controls = createControls(screen, playable, () => false);

  function jumpTo(news: MatchNews): void {
    controls.releaseAll();
    table = createTable(checkOnline(game), screen.device, news, host.send);
  }

  jumpTo(first);
  applyTheme(screen.root, game.meta.color);
  screen.field.focus({ preventScroll: true });
  return {
    jumpTo,
    muted: screen.muted,
    destroy: screen.destroy,
    chime: () => screen.device.speaker.play(sounds.note),
    hear(news) {
      // A hidden page has no frames, and must not have them all to sit through when it is back.
      const isUnseen = document.hidden && news.turns.length > 0;
      if (isUnseen || !table?.hear(news)) jumpTo(news);
    },
  };
}
