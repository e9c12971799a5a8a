import { CircleHelp, Flag, LayoutGrid, Play, RotateCcw, Volume2 } from 'lucide';
import { t } from '../../messages';
import type { Meta } from '../../rules';
import { setupLabel } from '../bar';
import { button, type Child, div } from '../dom';
import type { Sheet } from './sheets';

export interface MenuActions {
  resume(this: void): void;
  restart?: () => void;
  help(this: void): void;
  toggleSound(this: void): void;
  volumes: HTMLElement[];
  chooseSetup?: () => void;
  resign?: () => void;
  /** Further buttons. */
  more?: Child[];
}

export function menuSheet(meta: Meta, actions: MenuActions, muted: boolean): Sheet {
  const { resume, restart, help, toggleSound, chooseSetup, resign } = actions;
  const choices = div(
    'player-choices',
    button(t('Resume'), Play, resume, 'primary'),
    restart && button(t('Restart'), RotateCcw, restart),
    chooseSetup && button(setupLabel(meta), LayoutGrid, chooseSetup),
    ...(actions.more ?? []),
    button(t('How to play'), CircleHelp, help),
    button(muted ? t('Sound is off') : t('Sound is on'), Volume2, toggleSound),
    ...actions.volumes,
    resign && button(t('Give up'), Flag, resign),
  );
  return { title: t('Paused'), content: [choices], dismiss: resume };
}
