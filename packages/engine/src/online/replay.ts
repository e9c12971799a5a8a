/** Watching a finished match, move by move. */
import { Pause, Play } from 'lucide';
import { t } from '../messages';
import { div, element, iconButton, relabel } from '../player/dom';
import type { Mounted } from '../player/host';
import { createScreen } from '../player/screen';
import { applyTheme } from '../player/theme';
import { soundButton } from '../player/toggles';
import type { Game } from '../stage';
import { checkOnline } from './mount';
import { createTable, type MatchNews, seenAfterTurns, type Table } from './table';

const BETWEEN_MOVES_MS = 700;

/** `whole` has what was seen at the start, and every turn. */
export function mountMatchReplay(parent: HTMLElement, game: Game, whole: MatchNews): Mounted {
  const checked = checkOnline(game);
  const { turns } = whole;
  const first = { ...whole, moves: 0, toMove: [], places: null, turns: [] };
  let moves = 0;
  let isPlaying = true;
  let restedMs = 0;
  /** Undefined after a seek, so that a fast scrub builds one a frame at most. */
  let table: Table | undefined;

  function currentTable(): Table {
    if (table) return table;
    const seen = seenAfterTurns(checked.online, first, turns.slice(0, moves));
    return (table = createTable(checked, screen.device, { ...first, moves, seen }, () => {}));
  }

  function setPlaying(wanted: boolean): void {
    isPlaying = wanted;
    relabel(
      toggle,
      wanted ? t('Pause') : t('Play', { context: 'start a replay' }),
      wanted ? Pause : Play,
    );
  }

  function seek(to: number): void {
    [moves, restedMs, table] = [to, 0, undefined];
    scrubber.valueAsNumber = to;
  }

  const screen = createScreen(parent, t('Replay of {game}', { game: game.meta.name }), {
    scene: () => currentTable().scene,
    isPaused: () => false,
    advance(scene, elapsedMs) {
      scene.advance(elapsedMs, () => {});
      restedMs = isPlaying && !currentTable().isBusy() ? restedMs + elapsedMs : 0;
      if (restedMs < BETWEEN_MOVES_MS) return;
      if (moves === turns.length) return setPlaying(false);
      moves += 1;
      scrubber.valueAsNumber = moves;
      currentTable().hear({ ...first, moves, turns: turns.slice(moves - 1, moves) });
    },
    refresh() {},
  });
  const range = { type: 'range', min: '0', max: String(turns.length), value: '0' };
  const scrubber = element('input', {
    ...range,
    className: 'player-scrubber',
    ariaLabel: t('Position', { context: 'how far a replay has played' }),
  });
  scrubber.oninput = () => seek(scrubber.valueAsNumber);
  const toggle = iconButton(t('Pause'), Pause, () => {
    if (!isPlaying && moves === turns.length) seek(0);
    setPlaying(!isPlaying);
  });

  screen.root.append(div('player-transport', toggle, scrubber, soundButton(screen)));
  screen.root.classList.add('player-watching');
  applyTheme(screen.root, game.meta.color);
  return { destroy: screen.destroy };
}
