/** What a world's player asks and reports. */
import { ArrowLeft, Check, Lock, Play, RefreshCw, Sprout } from 'lucide';
import { button, div, element, icon } from '../player/dom';
import type { Sheet } from '../player/sheets/sheets';
import type { Achievement, WorldFormat } from '../rules';
import type { Found } from './keeper';
import { unpack } from './pack';

const PLACES: Record<Found['from'], string> = {
  device: 'This device',
  account: 'Your account',
  guest: 'Played as a guest',
  aside: 'Set aside',
};

function notice(title: string, words: string, ...rest: HTMLElement[]): Sheet {
  const note = element('p', { className: 'player-note' }, words);
  return { title, content: [note, ...rest], guardMs: 400 };
}

function oneButton(...made: Parameters<typeof button>): HTMLElement {
  return div('player-choices', button(...made));
}

function entry(title: string, detail: string): HTMLElement[] {
  return [element('strong', {}, title), element('small', {}, detail)];
}

function copyList(
  format: WorldFormat,
  copies: Found[],
  choose: (copy: Found) => void,
): HTMLElement {
  const rows = copies.map((copy) => {
    const world = unpack(format, copy);
    const isSound = typeof world === 'object';
    const title = isSound ? format.describe(world.state) : `A ${world} copy`;
    const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
    const when = isSound
      ? new Date(world.seenAt).toLocaleString(undefined, style)
      : 'kept as it is';
    const properties = { className: 'player-entry', disabled: !isSound };
    return element(
      'button',
      { ...properties, type: 'button', onclick: () => choose(copy) },
      icon(isSound ? Play : Lock),
      ...entry(title, `${PLACES[copy.from]} · ${when}`),
    );
  });
  return div('player-scroll', ...rows);
}

export function choiceSheet(
  format: WorldFormat,
  copies: Found[],
  choose: (copy: Found) => void,
): Sheet {
  const words = 'Choose the one to go on with. The other is kept under Other copies, in the menu.';
  return notice('Which world?', words, copyList(format, copies, choose));
}

export function asidesSheet(
  format: WorldFormat,
  copies: Found[],
  choose: (copy: Found) => void,
  back: () => void,
): Sheet {
  const words = 'Open one, and the world that you are playing is kept here instead.';
  const parts = [copyList(format, copies, choose), oneButton('Back', ArrowLeft, back)];
  return { ...notice('Other copies', words, ...parts), dismiss: back };
}

export function damagedSheet(startAfresh: () => void): Sheet {
  const words = 'It cannot be opened. It is kept as it is, even if you start a new one.';
  const start = oneButton('Start a new world', Sprout, startAfresh, 'primary');
  return notice('This world is damaged', words, start);
}

export function newerSheet(): Sheet {
  const words = 'It was saved by a newer version of the game, and is kept as it is.';
  const reload = oneButton('Reload the page', RefreshCw, () => location.reload(), 'primary');
  return notice('This world is newer', words, reload);
}

export function elsewhereSheet(playHere: () => void): Sheet {
  const words = 'Your world has gone on there, so this tab has stopped.';
  return notice('Open in another tab', words, oneButton('Play here', Play, playHere, 'primary'));
}

export function achievementsSheet(
  achievements: readonly Achievement[],
  earned: string[],
  back: () => void,
): Sheet {
  const rows = achievements.map(({ id, name, description }) => {
    const isEarned = earned.includes(id);
    const mark = element('span', { role: 'img', ariaLabel: isEarned ? 'Earned' : 'Not earned' });
    mark.append(icon(isEarned ? Check : Lock));
    return div(
      `player-entry${isEarned ? '' : ' player-unearned'}`,
      mark,
      ...entry(name, description),
    );
  });
  const list = element('div', { className: 'player-scroll player-reading', tabIndex: 0 }, ...rows);
  const content = [list, oneButton('Back', ArrowLeft, back, 'primary')];
  return { title: 'Achievements', content, dismiss: back };
}
