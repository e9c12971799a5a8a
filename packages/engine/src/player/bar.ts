/** The strip above the game: menu, score and the helping buttons. */
import { LayoutGrid, Lightbulb, Pause, SlidersHorizontal, Undo2, Users } from 'lucide';
import { t } from '../messages';
import type { Meta } from '../rules';
import { formatScore } from '../stage';
import { createCoachLine } from './coach';
import { type Child, div, element, fill, icon, iconButton, setText } from './dom';
import type { LevelRecord } from './saves';
import type { Screen } from './screen';
import { starRow } from './sheets/stars';
import { fullScreenButton, soundButton } from './toggles';

export interface BarActions {
  pause(this: void): void;
  chooseSetup: (() => void) | undefined;
  /** Switches between one player and two. */
  changeCompany?: () => void;
  undo?(this: void): void;
  hint?(this: void): void;
}

interface BarState {
  /** A world has words in its place. */
  score: number | string;
  caption: string;
  instruction: string | undefined;
  /** Whether the run has only just begun. */
  isOpening: boolean;
  /** The words on the switch between one player and two, in a game that has one. */
  company?: string;
  /** The best on this level, which a game without levels has as its caption. */
  best?: LevelRecord;
  /** Undefined hides the button, and false disables it. */
  canUndo?: boolean;
  canHint?: boolean;
}

export interface Bar {
  node: HTMLElement;
  show(state: BarState): void;
}

/** The share of the gap that the shown score closes each frame. */
const COUNT_UP = 0.18;
/** In characters: what a phone's caption holds on one line. */
const SHORT_CAPTION = 48;

export function setupLabel(meta: Meta): string {
  return meta.levels ? t('Levels') : t('Game options');
}

function offer(node: HTMLButtonElement, available: boolean | undefined): void {
  node.toggleAttribute('hidden', available === undefined);
  node.toggleAttribute('disabled', !available);
}

function recordOf(best: LevelRecord | undefined): Child[] {
  if (!best?.score) return [];
  return [t('Best {score}', { score: best.score }), best.stars > 0 && starRow(best.stars)];
}

export function createBar(screen: Screen, meta: Meta, actions: BarActions): Bar {
  const score = element('strong', { className: 'player-score', dir: 'auto' }, '0');
  const caption = element('span', { className: 'player-caption', dir: 'auto' }, meta.name);
  const record = element('span', { className: 'player-level-best', dir: 'auto' });
  const undo = iconButton(t('Undo'), Undo2, () => actions.undo?.());
  const hint = iconButton(t('Hint'), Lightbulb, () => actions.hint?.());
  const coach = createCoachLine(screen, meta);
  const companyLabel = element('span', {});
  const company = element(
    'button',
    { type: 'button', className: 'player-icon player-company', onclick: actions.changeCompany },
    icon(Users),
    companyLabel,
  );
  const { chooseSetup } = actions;
  const setupIcon = meta.levels ? LayoutGrid : SlidersHorizontal;
  const node = div(
    'player-bar',
    div(
      'player-tools',
      iconButton(t('Pause'), Pause, actions.pause),
      chooseSetup && iconButton(setupLabel(meta), setupIcon, chooseSetup),
      company,
    ),
    div('player-tally', score, div('player-captions', caption, record)),
    coach.node,
    div('player-tools', undo, hint, soundButton(screen), fullScreenButton(screen)),
  );
  for (const unknownYet of [undo, hint, company]) offer(unknownYet, undefined);
  // A button in the bar hands the keyboard back to the game once a pointer has used it.
  node.onclick = ({ detail }) => {
    if (detail > 0 && !screen.field.hasAttribute('inert'))
      screen.field.focus({ preventScroll: true });
  };
  // The bar's buttons have the keyboard after Tab. They too must not scroll the page.
  node.onkeydown = (event) => {
    if (event.key.startsWith('Arrow')) event.preventDefault();
    else if (event.key.toLowerCase() === 'p' && !event.ctrlKey && !event.metaKey) actions.pause();
  };
  let counted: number | undefined;
  let shownBest: LevelRecord | undefined;

  function countUpTo(total: number): string {
    const gap = total - (counted ?? total);
    counted = gap > 2 ? total - gap * (1 - COUNT_UP) : total;
    return formatScore(counted);
  }

  return {
    node,
    show(state) {
      setText(score, typeof state.score === 'string' ? state.score : countUpTo(state.score));
      setText(caption, state.caption);
      caption.classList.toggle('player-long', state.caption.length > SHORT_CAPTION);
      if (state.best !== shownBest) fill(record, ...recordOf(state.best));
      shownBest = state.best;
      coach.show(state.instruction, state.isOpening);
      setText(companyLabel, state.company ?? '');
      offer(company, state.company ? true : undefined);
      offer(undo, state.canUndo);
      offer(hint, state.canHint);
    },
  };
}
