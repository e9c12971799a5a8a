import { CircleHelp, Flag, LayoutGrid, Play, RotateCcw, Volume2 } from 'lucide';
import type { Meta } from '../../rules';
import { setupLabel } from '../bar';
import { button, div } from '../dom';
import type { Sheet } from './sheets';

export interface MenuActions {
  resume(this: void): void;
  restart: (() => void) | undefined;
  help(this: void): void;
  toggleSound(this: void): void;
  chooseSetup: (() => void) | undefined;
  volumes: HTMLElement | undefined;
  resign: (() => void) | undefined;
}

export function menuSheet(meta: Meta, actions: MenuActions, muted: boolean): Sheet {
  const { resume, restart, help, toggleSound, chooseSetup, resign } = actions;
  const choices = div(
    'player-choices',
    button('Resume', Play, resume, 'primary'),
    restart && button('Restart', RotateCcw, restart),
    chooseSetup && button(setupLabel(meta), LayoutGrid, chooseSetup),
    button('How to play', CircleHelp, help),
    button(muted ? 'Sound is off' : 'Sound is on', Volume2, toggleSound),
    actions.volumes,
    resign && button('Give up', Flag, resign),
  );
  return { title: 'Paused', content: [choices], dismiss: resume };
}
